// Packs a run of drawings without loss, for page/album.js to unpack.
//
// From turn to turn a drawing keeps its shapes and only moves them. So each is cut into its tags,
// and each tag into a pattern and numbers; and of the numbers only the surprise is kept, which is
// how far they are from where an earlier tag was heading.
#pragma once

#include <span>
#include <string>

#include "arena/recording/round.hpp"

namespace epicycle::arena::report {

/// A line of JSON, and then whole numbers of varying length. It is meant to be deflated.
std::string pack_drawings(std::span<const Drawing> drawings);

}  // namespace epicycle::arena::report

// Compresses the bots' drawings of consecutive turns without loss. The page's script unpacks them.
//
// From turn to turn a drawing mostly keeps its shapes and only moves them. So each drawing is cut
// into its SVG tags, and each tag into a pattern of text and a list of numbers. Each tag names an
// earlier tag as its guide, from which its numbers are predicted. Only the errors of that
// prediction, called surprises, are stored.
#pragma once

#include <span>
#include <string>

#include "arena/recording/round.hpp"

namespace epicycle::arena::report {

/// Returns the packed drawings: a line of JSON followed by variable-length integers. The result is
/// meant to be deflated.
std::string pack_drawings(std::span<const Drawing> drawings);

}  // namespace epicycle::arena::report

// Finds what a mistyped name was meant to be, for "did you mean" messages.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace epicycle {

/// Returns the candidate that `word` was most likely meant to be, ignoring case. Returns nothing if
/// all are unlike it.
std::optional<std::string_view> nearest(std::string_view word,
                                        std::span<const std::string_view> candidates);

}  // namespace epicycle

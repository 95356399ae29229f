#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace epicycle {

/// The candidate that `word` was most likely meant to be, ignoring case. None if all are unlike it.
std::optional<std::string_view> nearest(std::string_view word,
                                        std::span<const std::string_view> candidates);

}  // namespace epicycle

#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

namespace epicycle::arena {

/// The path to the first member of `recorded` that `ours` lacks or has otherwise, if there is one.
/// Numbers may differ by 1e-9, lists may be in any order, and what has no bearing on play is
/// skipped.
std::optional<std::string> find_difference(const nlohmann::json& recorded,
                                           const nlohmann::json& ours,
                                           const std::string& path = "");

}  // namespace epicycle::arena

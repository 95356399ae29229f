// Compares a message of the simulator with the one that the official server sent.
#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

namespace epicycle::arena {

/// Describes the first member of `recorded` that is missing or different in `ours`, if there is
/// one. Numbers may differ by 1e-9, lists may be in any order, and members that do not affect play
/// are skipped.
std::optional<std::string> find_difference(const nlohmann::json& recorded,
                                           const nlohmann::json& ours,
                                           const std::string& path = "");

}  // namespace epicycle::arena

#include "arena/conformance/likeness.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "epicycle/geometry.hpp"

namespace epicycle::arena {
namespace {

using nlohmann::json;

bool is_cosmetic(std::string_view key) {
  constexpr std::array<std::string_view, 17> endings{
      "olor",          "sessionId",       "authors",        "countryCodes",    "gameTypes",
      "description",   "homepage",        "platform",       "programmingLang", "Locked",
      "Participants",  "readyTimeout",    "TurnsPerSecond", "stdOut",          "stdErr",
      "debugGraphics", "debuggerAttached"};
  return std::ranges::any_of(endings, [&](auto ending) { return key.ends_with(ending); });
}

std::optional<std::string> find_unmatched(const json& recorded, const json& ours,
                                          const std::string& path) {
  std::vector<json> left(ours.begin(), ours.end());
  for (const json& element : recorded) {
    const auto match = std::ranges::find_if(
        left, [&](const json& each) { return !find_difference(element, each); });
    if (match == left.end())
      return path + " lacks " + element.dump() + ", has " + json(left).dump();
    left.erase(match);
  }
  if (!left.empty()) return path + " has too much: " + json(left).dump();
  return std::nullopt;
}

}  // namespace

std::optional<std::string> find_difference(const json& recorded, const json& ours,
                                           const std::string& path) {
  if (recorded.is_array() && ours.is_array()) return find_unmatched(recorded, ours, path);
  if (recorded.is_object() && ours.is_object()) {
    for (const auto& [key, value] : recorded.items()) {
      // The server adds up the places of a team's members, where the arena counts rounds.
      if (is_cosmetic(key) || (key.ends_with("Places") && recorded.value("isTeam", false)))
        continue;
      std::string inner = path;
      inner.append("/").append(key);
      if (!ours.contains(key)) return inner + " is missing";
      if (auto difference = find_difference(value, ours[key], inner)) return difference;
    }
    return std::nullopt;
  }
  if (recorded.is_number() && ours.is_number()) {
    const double error = recorded.get<double>() - ours.get<double>();
    if (std::abs(path.ends_with("irection") ? relative_angle(error) : error) <= 1e-9) {
      return std::nullopt;
    }
  }
  if (recorded == ours) return std::nullopt;
  return path + " is " + ours.dump() + ", not " + recorded.dump();
}

}  // namespace epicycle::arena

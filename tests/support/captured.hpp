// Real messages for tests, from one twinduel on the official server 1.1.0, as bot 4 sent and
// received them. The tick with WonRoundEvent went to another bot.
#pragma once

#include <fstream>
#include <string>

#include <nlohmann/json.hpp>

namespace epicycle {

inline const nlohmann::json& all_captured() {
  static const auto messages =
      nlohmann::json::parse(std::ifstream(EPICYCLE_SOURCE_DIR "/tests/support/captured.json"));
  return messages;
}

/// Returns the captured message of that name, changed by a JSON merge patch, in which null removes
/// a member.
inline std::string captured(const std::string& name, const std::string& patch = "{}") {
  nlohmann::json message = all_captured().at(name);
  message.merge_patch(nlohmann::json::parse(patch));
  return message.dump();
}

}  // namespace epicycle

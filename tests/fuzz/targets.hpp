// What is fuzzed. A target takes any bytes, and throws or trips a sanitizer only on a bug of ours.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace epicycle::fuzz {

// Each returns whether the input got through to what lies behind the parser.

/// One message of a server's on each line, through the session and the bot to encoded replies.
bool play_messages(std::string_view input);
/// A line with a turn of a real team game, and then for that turn and each next the messages that
/// arrive, one on each line as `sender TAB type TAB text`. An empty line ends a turn.
bool play_team_messages(std::string_view input);
/// A config file, with which the bot then plays a few turns.
bool play_with_config(std::string_view input);
/// A recording, plain or gzipped, through to its report.
bool report_recording(std::string_view input);

// Seeds are made from real traffic at each start, so they keep up with the formats.
std::vector<std::string> message_seeds();
std::vector<std::string> team_seeds();
std::vector<std::string> config_seeds();
std::vector<std::string> recording_seeds();

struct Target {
  std::string_view name;
  bool (*run)(std::string_view input);
  std::vector<std::string> (*seeds)();
};

inline constexpr std::array<Target, 4> targets{{
    {"messages", play_messages, message_seeds},
    {"team", play_team_messages, team_seeds},
    {"config", play_with_config, config_seeds},
    {"recording", report_recording, recording_seeds},
}};

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(std::string("broken promise: ") + promise);
}

/// Removes and returns what comes before `separator`, which goes too.
inline std::string_view take_part(std::string_view& text, char separator = '\n') {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(part.size() < text.size() ? part.size() + 1 : text.size());
  return part;
}

}  // namespace epicycle::fuzz

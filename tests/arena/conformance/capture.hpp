// Reads a capture: all the traffic of a game on the official server, with one line for each
// message, as {"from", "to", "message"}.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include <nlohmann/json.hpp>

#include "arena/recording/observer.hpp"
#include "arena/simulator/setup.hpp"
#include "epicycle/intent.hpp"

namespace epicycle::arena {

using nlohmann::json;

/// This id stands for the observer, as the receiver of the messages that go to no bot.
constexpr BotId the_observer = 0;

/// A key that identifies one message within its game.
struct Address {
  int round = 0;
  int turn = 0;
  BotId receiver = the_observer;
  std::string type{};

  friend auto operator<=>(const Address&, const Address&) = default;
};

Address address_of(const json& message, BotId receiver);

struct Capture {
  Setup setup{};
  std::vector<protocol::observer::Participant> participants{};
  /// The messages that the server sent during the game.
  std::map<Address, json> messages{};
  /// The bots' intents, by round, by the turn of the tick that each answers, and by bot.
  std::map<std::tuple<int, int, BotId>, Intent> intents{};

  /// Returns the observer's tick of a turn, or null if the fixture leaves that turn out.
  [[nodiscard]] const json* observed_tick(int round, int turn) const;
};

Capture read_capture(const std::filesystem::path& path);

}  // namespace epicycle::arena

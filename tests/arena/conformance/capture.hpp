// A recorded official game: one line for each message, as {"from", "to", "message"}.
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

/// The receiver of the messages that go to no bot.
constexpr BotId the_observer = 0;

/// Tells a message from all others of its game.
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
  /// What the server sent during the game.
  std::map<Address, json> messages{};
  /// By the round, the turn whose tick it answers, and the bot.
  std::map<std::tuple<int, int, BotId>, Intent> intents{};

  /// Null on a turn that a fixture leaves out.
  [[nodiscard]] const json* observed_tick(int round, int turn) const;
};

Capture read_capture(const std::filesystem::path& path);

}  // namespace epicycle::arena

// The messages between a bot and a server, as values. Game, Tick and Intent are messages too.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "epicycle/identity.hpp"
#include "epicycle/intent.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::protocol {

struct ServerHandshake {
  std::string session_id{};
  std::string name{};
  std::string version{};
  /// Tells how survival is scored.
  int behavior_version = 1;
  std::vector<std::string> game_types{};
};

struct BotHandshake {
  std::string session_id{};
  std::string secret{};
  Identity identity{};
};

/// A bot's points over all rounds so far, each rounded by the server.
struct Results {
  int rank = 0;
  int total = 0;
  int survival = 0;
  int last_survivor_bonus = 0;
  int bullet_damage = 0;
  int bullet_kill_bonus = 0;
  int ram_damage = 0;
  int ram_kill_bonus = 0;
  int first_places = 0;
  int second_places = 0;
  int third_places = 0;
};

struct BotReady {};

/// An intent as a server gets it. The colours that it does not name are empty.
struct SentIntent : Intent {
  Colors colors{"", "", "", "", "", "", ""};
};

/// What server 1.4 tells a bot of itself and of each teammate.
struct BotName {
  BotId id = 0;
  std::string name{};
};

struct RoundStarted {
  int round = 0;
};

struct SkippedTurn {
  int turn = 0;
};

struct RoundEnded {
  int round = 0;
  int turn = 0;
  Results results{};
};

struct GameEnded {
  int rounds = 0;
  Results results{};
};

struct GameAborted {};

/// A well-formed message of a type that we have no use for. New ones come with every release.
struct Unknown {};

using ServerMessage = std::variant<Unknown, ServerHandshake, Game, RoundStarted, Tick, SkippedTurn,
                                   RoundEnded, GameEnded, GameAborted>;
using BotMessage = std::variant<Unknown, BotHandshake, BotReady, SentIntent>;

}  // namespace epicycle::protocol

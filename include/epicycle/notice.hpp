// What a server tells a bot between ticks. `Bot` has a call for each.
#pragma once

#include <string>

namespace epicycle::notice {

/// A server has greeted us. It may yet refuse our secret.
struct Connected {
  std::string server_name{};
  std::string server_version{};
};

struct Disconnected {
  /// For a person to read.
  std::string reason{};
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

struct RoundStarted {
  int round = 0;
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

/// The answer to this turn's tick came too late, so the orders before it were carried out again.
struct SkippedTurn {
  int turn = 0;
};

}  // namespace epicycle::notice

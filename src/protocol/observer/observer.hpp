// What a server sends to an observer, which is also what a recording holds.
#pragma once

#include <span>
#include <string>

#include "protocol/messages.hpp"

namespace epicycle::protocol::observer {

struct Participant {
  BotId id = 0;
  std::string name{};
  std::string version{};
  bool is_droid = false;
  /// 0 for a lone bot.
  int team_id = 0;
  std::string team_name{};
  std::string team_version{};
};

/// One bot's part of a turn. The observer's tick is the union of all of them.
struct BotTurn {
  const Participant& participant;
  const Tick& tick;
  /// Whether it was alive when the turn began. The bullets of the dead fly on.
  bool in_play;
  /// Its debug graphics, if any.
  const std::string& drawing;
};

/// The results of a lone bot, or of a whole team under the name of any member.
struct Standing {
  const Participant& participant;
  Results results;
};

std::string encode_game_started(const Game& game, std::span<const Participant> participants);
std::string encode_tick(std::span<const BotTurn> bots);
std::string encode_round_ended(int round, int turn, std::span<const Standing> standings);
std::string encode_game_ended(int rounds, std::span<const Standing> standings);
std::string encode_game_aborted();

}  // namespace epicycle::protocol::observer

// What a server sends to an observer, which is also what a recording holds.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "api/game/shot_note.hpp"
#include "api/protocol/messages.hpp"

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
  /// Where to find its colours of the moment, if it has any.
  const Colors* colors = nullptr;
};

/// One bot's part of a turn. The observer's tick is the union of all of them.
struct BotTurn {
  const Participant& participant;
  const Tick& tick;
  /// Whether it was alive when the turn began. The bullets of the dead fly on.
  bool in_play;
  /// Its debug graphics, if any.
  const std::string& drawing;
  /// What it ordered for this turn, with its console text.
  const Intent& intent;
  /// Of the shot that it fired on this turn, if there is one.
  const ShotNote* note = nullptr;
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

/// A message of the official server, with other names for some bots and teams, by their ids.
std::string renamed(std::string_view message, const std::map<int, std::string>& names);

}  // namespace epicycle::protocol::observer

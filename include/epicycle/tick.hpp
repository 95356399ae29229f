// What the server tells a bot: a Game at the start of each game, and a Tick on each turn.
#pragma once

#include <string>
#include <vector>

#include "epicycle/geometry.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// The number by which the server refers to a bot. It is valid for one game.
using BotId = int;

/// A BotName is what a server calls a bot: its name and version, with a number for a second copy,
/// as in `Spin Bot 1.0 (2)`.
struct BotName {
  BotId id = 0;
  std::string name{};
};

/// A Game holds the settings of one game, with the bot's own id and those of its teammates.
struct Game {
  BotId my_id = 0;
  std::vector<BotId> teammates{};
  std::string type = "1v1";
  Field field{};
  int rounds = 35;
  double gun_cooling_rate = 0.1;
  /// After this many turns in which no bullet hits a bot, every bot starts to lose energy.
  int max_inactivity_turns = 450;
  /// How long the bot may take to answer a tick, in microseconds.
  int turn_timeout_us = 30'000;
  /// The server's `behaviorVersion`, which tells how it scores. Version 1 awards survival points
  /// for each turn on which any bot dies, and version 2 awards them for each dead opponent.
  int behavior_version = 1;
  /// How long `Bot::start_game` may take, in microseconds.
  int ready_timeout_us = 60'000'000;
  /// The names of the bot and its teammates. The list is empty on servers before 1.4, and in
  /// `fight`.
  std::vector<BotName> names{};
};

/// A BotState is the bot's own state. Its turn rates are those of the turn that has just been
/// played.
struct BotState : Motion {
  double energy = rules::start_energy;
  double gun_direction = 0;
  double radar_direction = 0;
  double radar_sweep = 0;
  double turn_rate = 0;
  double gun_turn_rate = 0;
  double radar_turn_rate = 0;
  /// The gun can fire only when its heat is 0.
  double gun_heat = 0;
  /// The number of enemies that are still alive.
  int enemy_count = 0;
  bool is_droid = false;
  /// This is true while someone watches the bot's `Intent::debug_graphics`.
  bool is_debugging = false;
};

struct Bullet {
  int id = 0;
  BotId owner = 0;
  double power = 0;
  Vec2 position{};
  double direction = 0;
};

/// A Scan shows a bot that the radar swept, which may be a teammate or an enemy. Up to server 1.4
/// its energy does not yet include this turn's bullet hits; on later servers it does.
struct Scan : Motion {
  BotId id = 0;
  double energy = 0;
};

/// A bullet of ours hit a bot, or a bullet hit us. `victim` tells which.
struct BulletHit {
  Bullet bullet{};
  BotId victim = 0;
  double damage = 0;
  /// The energy that the victim has left after the hit.
  double victim_energy = 0;
};

/// Two bullets destroyed each other. `bullet` is ours.
struct BulletClash {
  Bullet bullet{};
  Bullet other{};
};

/// Our bot collided with another bot.
struct Collision {
  BotId other = 0;
  double other_energy = 0;
  Vec2 other_position{};
  /// This is true if we were driving towards the other bot.
  bool we_rammed = false;
};

/// A TeamMessage goes from one teammate to another, and arrives in the next tick.
struct TeamMessage {
  /// In a message that arrives, this is the sender. Server 1.1 also delivers an enemy's messages,
  /// so check it. In a message to send, this is the receiver, or 0 for all teammates.
  BotId peer = 0;
  /// The kind of message, which must not be blank. For a teammate on the Java or .NET API it must
  /// name one of that bot's classes, and `text` must be such an object in JSON; anything else makes
  /// that bot fail.
  std::string type{};
  std::string text{};
};

/// Events are what happened to the bot on one turn. They are grouped by kind, since the server
/// sends them in no fixed order.
struct Events {
  std::vector<Scan> scans{};
  /// The bullets that we fired on this turn, each at the point where it left the gun.
  std::vector<Bullet> shots{};
  /// The bullets of ours that left the field on this turn.
  std::vector<Bullet> misses{};
  std::vector<BulletHit> hits{};
  std::vector<BulletClash> clashes{};
  std::vector<Collision> collisions{};
  /// The bots that died on this turn. Servers before 1.2.0 leave this empty, but
  /// `BotState::enemy_count` still falls.
  std::vector<BotId> deaths{};
  std::vector<TeamMessage> messages{};
  bool hit_wall = false;
  /// This is true on a round's last tick if we have the round's highest score.
  bool won_round = false;
};

/// A Tick is all that the server tells a bot on one turn. Rounds and turns count from 1.
struct Tick {
  int round = 0;
  int turn = 0;
  BotState self{};
  /// Our own bullets that are in flight. The server never shows those of other bots.
  std::vector<Bullet> bullets{};
  Events events{};
};

/// Returns whether this is the bot's last tick of the round. The client does not answer such a
/// tick, since the server would apply the answer in the next round.
inline bool ends_round(const Tick& tick) {
  return tick.self.energy < 0 || tick.self.enemy_count == 0 || tick.events.won_round;
}

}  // namespace epicycle

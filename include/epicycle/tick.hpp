// What the server tells a bot.
#pragma once

#include <string>
#include <vector>

#include "epicycle/geometry.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// A bot's number, which holds for one game.
using BotId = int;

/// What a server calls a bot: its name and version, and a number for the second of a kind, as in
/// `Spin Bot 1.0 (2)`.
struct BotName {
  BotId id = 0;
  std::string name{};
};

/// The terms of a game, and our place in it.
struct Game {
  BotId my_id = 0;
  std::vector<BotId> teammates{};
  std::string type = "1v1";
  Field field{};
  int rounds = 35;
  double gun_cooling_rate = 0.1;
  int max_inactivity_turns = 450;
  int turn_timeout_us = 30'000;
  /// The server's `behaviorVersion`. 1 pays survival points for each turn on which anyone dies, and
  /// 2 for each dead opponent.
  int behavior_version = 1;
  /// How long `Bot::start_game` may take.
  int ready_timeout_us = 60'000'000;
  /// Our own name and those of our teammates. Servers before 1.4 give none, and nor does `fight`.
  std::vector<BotName> names{};
};

/// Our own state. The rates are those of the turn that has just been played.
struct BotState : Motion {
  double energy = rules::start_energy;
  double gun_direction = 0;
  double radar_direction = 0;
  double radar_sweep = 0;
  double turn_rate = 0;
  double gun_turn_rate = 0;
  double radar_turn_rate = 0;
  double gun_heat = 0;
  int enemy_count = 0;
  bool is_droid = false;
  /// Whether someone watches this bot's `Intent::debug_graphics`.
  bool is_debugging = false;
};

struct Bullet {
  int id = 0;
  BotId owner = 0;
  double power = 0;
  Vec2 position{};
  double direction = 0;
};

/// A bot that the radar swept, teammate or enemy. Up to server 1.4 its energy lacks this turn's
/// bullet hits, and on later ones it has them.
struct Scan : Motion {
  BotId id = 0;
  double energy = 0;
};

/// A bullet of ours hit a bot, or a bullet hit us.
struct BulletHit {
  Bullet bullet{};
  BotId victim = 0;
  double damage = 0;
  double victim_energy = 0;
};

/// Two bullets destroyed each other. `bullet` is ours.
struct BulletClash {
  Bullet bullet{};
  Bullet other{};
};

/// We touched another bot.
struct Collision {
  BotId other = 0;
  double other_energy = 0;
  Vec2 other_position{};
  bool we_rammed = false;
};

struct TeamMessage {
  /// The sender of a message that arrives; the receiver of one that we send, or 0 for all.
  BotId peer = 0;
  /// Must not be blank. To a teammate on the Java or .NET API it is the name of one of that bot's
  /// classes, and `text` is such an object in JSON; anything else ends that bot.
  std::string type{};
  std::string text{};
};

/// What happened to us on one turn, by kind: the server sends events in no fixed order.
struct Events {
  std::vector<Scan> scans{};
  /// Bullets that we fired, at the muzzle.
  std::vector<Bullet> shots{};
  /// Bullets of ours that left the field.
  std::vector<Bullet> misses{};
  std::vector<BulletHit> hits{};
  std::vector<BulletClash> clashes{};
  std::vector<Collision> collisions{};
  /// Servers before 1.2.0 report no deaths; `enemy_count` falls all the same.
  std::vector<BotId> deaths{};
  std::vector<TeamMessage> messages{};
  bool hit_wall = false;
  /// We have the round's highest score. It comes with the round's last tick.
  bool won_round = false;
};

struct Tick {
  int round = 0;
  int turn = 0;
  BotState self{};
  /// Our own bullets in flight.
  std::vector<Bullet> bullets{};
  Events events{};
};

/// Whether this is our last tick of the round. An answer to it would land in the next round.
inline bool ends_round(const Tick& tick) {
  return tick.self.energy < 0 || tick.self.enemy_count == 0 || tick.events.won_round;
}

}  // namespace epicycle

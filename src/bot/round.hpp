// One round of a game, and the state that outlives it. `Round::play` is the bot's turn.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bot/melee/melee_gun.hpp"
#include "bot/melee/melee_surfer.hpp"
#include "bot/models/table.hpp"
#include "bot/movement/patrol.hpp"
#include "bot/opponent.hpp"
#include "bot/team/teamwork.hpp"
#include "bot/textbook/orbit.hpp"

namespace epicycle {

/// Everything that one round leaves to the next, which is mostly what the bot has learned.
struct GameState {
  GameState(Game started, ModelTable table)
      : game(std::move(started)),
        models(table),
        melee_gun{*model_named(table, "play-it-forward").metric} {}

  Game game;
  ModelTable models;
  EnergyLedger energy_ledger;
  MeleeGunRecord melee_gun;
  /// The courses of the last path that was planned in a melee.
  std::vector<Pilot> last_melee_courses;
  std::map<BotId, OpponentRecord> opponents;
};

/// Plays the turns of one round. Everything in it is forgotten when the round ends.
class Round {
 public:
  Round(const Settings& settings, GameState& state, Random& random);
  Round(const Round&) = delete;
  Round& operator=(const Round&) = delete;

  Intent play(const Tick& tick);
  /// Does the work that the last turn put off until after its reply. Call it once between two
  /// turns.
  void use_spare_time();
  /// Keeps a tick that came after a later one. Its hits and shots are taken in with the next turn.
  void catch_up(const Tick& tick) { late_ticks_.offer(tick); }

  /// Returns the enemy that the last tick was a duel with, or null if it was no duel.
  const Opponent* duel() const { return duel_opponent_; }
  const std::map<BotId, Opponent>& opponents() const { return opponents_; }
  std::span<const Track> tracks() const { return tracker_.tracks(); }
  /// Returns how the last shot of this round was aimed, or null if there has been none.
  const ShotNote* last_shot() const { return last_shot_ ? &*last_shot_ : nullptr; }

 private:
  enum class Movement { patrol, orbit, surf, melee, shield };
  enum class Gun { none, textbook, virtual_guns, melee, shield };

  /// How to fight on one turn. The shield needs both the body and the gun.
  struct Mode {
    Movement movement;
    Gun gun;
  };

  void track_bots(const Tick& tick, std::span<const Tick> relayed);
  void follow_waves(const Tick& tick, std::span<const Tick> relayed);
  bool is_down_to_a_duel(const Tick& tick) const;
  Mode choose_mode(const Tick& tick);
  Intent choose_path_and_shot(Mode mode, const Scene& scene);
  Intent drive(Mode mode, const Scene& scene);
  bool should_hold_fire(Gun gun, const Tick& tick, double power) const;
  void report(Mode mode, const Scene& scene, Intent& intent);
  Route planned_route(Movement movement, const Tick& tick) const;
  ShotNote note_of(Gun gun, const Shot& shot) const;
  Opponent& opponent(BotId id);

  const Settings& settings_;
  GameState& state_;
  const Game& game_ = state_.game;
  Random& random_;

  LateTicks late_ticks_;
  Tracker tracker_{settings_, game_.teammates};
  Teamwork teamwork_{settings_, game_};
  Crossfire crossfire_;
  std::map<BotId, Opponent> opponents_;
  /// The one enemy that is left, once the round has become a duel.
  Opponent* duel_opponent_ = nullptr;
  /// The id of the last target, which is kept while no enemy is known.
  BotId target_id_ = 0;
  /// For how many turns in a row the target has been scanned.
  int scan_streak_ = 0;

  Patrol patrol_;
  Orbit orbit_{settings_};
  MeleeSurfer melee_surfer_{settings_, state_.last_melee_courses};
  MeleeGun melee_gun_{settings_, game_, state_.melee_gun};
  std::optional<ShotNote> last_shot_;

  // Each turn fills these in for its `Scene`.
  KnownBots known_;
  const Track* target_ = nullptr;
  std::vector<const EnemyWave*> waves_;
  std::vector<EnemyRating> ratings_;
};

}  // namespace epicycle

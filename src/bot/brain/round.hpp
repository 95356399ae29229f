#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "api/game/random.hpp"
#include "api/game/shot_note.hpp"
#include "bot/brain/game_state.hpp"
#include "bot/brain/opponent.hpp"
#include "bot/gun/melee_gun.hpp"
#include "bot/movement/melee_surfer.hpp"
#include "bot/movement/orbit.hpp"
#include "bot/movement/patrol.hpp"
#include "bot/team/squad.hpp"
#include "bot/tracking/tracker.hpp"

namespace epicycle {

/// Plays the turns of one round, and holds all that the next round makes void.
class Round {
 public:
  Round(const Settings& settings, GameState& state, Random& random);
  Round(const Round&) = delete;
  Round& operator=(const Round&) = delete;

  Intent play(const Tick& tick);
  /// Does what the last turn has put off. Call it once between two turns.
  void use_spare_time();
  /// For a tick that came after a later one. Its hits and shots are taken in with the next turn.
  void catch_up(const Tick& tick);

  /// Null unless the last tick was part of a duel.
  const Opponent* duel() const { return duel_; }
  const std::map<BotId, Opponent>& opponents() const { return opponents_; }
  std::span<const Track> tracks() const { return tracker_.tracks(); }
  const ShotNote* last_shot() const { return last_shot_ ? &*last_shot_ : nullptr; }

 private:
  enum class Gun { none, textbook, duel, melee };
  /// The way to fight on one turn.
  struct Mode {
    Movement& movement;
    Gun gun;
  };

  /// Returns the ticks that teammates have relayed.
  std::span<const Tick> track(const Tick& tick);
  void watch_shots(const Tick& tick, std::span<const Tick> relayed);
  bool is_down_to_a_duel(const Tick& tick) const;
  Mode choose_mode();
  void work_gun(Gun gun, const Scene& scene, Intent& intent);
  ShotNote note_of(Gun gun, const Tick& tick) const;
  Opponent& opponent(BotId id);

  const Settings& settings_;
  GameState& state_;
  const Game& game_ = state_.game;
  Random& random_;

  Tracker tracker_{settings_.tracker, game_.teammates};
  Squad squad_{settings_.team, game_};
  Crossfire crossfire_;
  std::map<BotId, Opponent> opponents_;
  Opponent* duel_ = nullptr;
  /// The turns before the last one that never came, and those of them that have come since.
  int last_turn_ = 0;
  std::vector<int> missing_turns_;
  std::vector<Tick> late_;
  BotId target_id_ = 0;
  /// For how many turns running the target has been scanned.
  int scan_streak_ = 0;

  Patrol patrol_;
  Orbit orbit_{settings_.movement};
  MeleeSurfer melee_surfer_{settings_, state_.melee_courses};
  MeleeGun melee_gun_{settings_, game_, state_.melee_gun};
  std::optional<ShotNote> last_shot_;

  /// The scene of this turn.
  KnownBots known_;
  const Track* target_ = nullptr;
  std::vector<const EnemyWave*> waves_;
  std::vector<EnemyRating> ratings_;
};

}  // namespace epicycle

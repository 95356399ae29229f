#pragma once

#include <optional>
#include <span>
#include <vector>

#include "epicycle/tick.hpp"
#include "tracking/history.hpp"
#include "tracking/launch.hpp"
#include "tracking/wave.hpp"

namespace epicycle {

/// A bullet known to have left in answer to tick `turn`.
struct FiredShot {
  int turn = 0;
  double power = 0;
  Vec2 muzzle{};
  /// How many turns sooner or later it may have left.
  double doubt = 0;
};

/// The waves that one bot sends at another, one for every turn. A duel has two barrages.
class WaveLog {
 public:
  explicit WaveLog(const Game& game) : field_(game.field), cooling_rate_(game.gun_cooling_rate) {}

  /// For a new round, or a target that is lost.
  void clear();

  /// Takes in a turn: sends the wave of the turn before, and moves all waves over the target.
  void advance(int turn, Vec2 shooter, const Motion& target, std::optional<FiredShot> shot);

  /// The same, but with a wave only for a real shot. In a melee there is nothing to learn from the
  /// others, since the shooter may be aiming at anyone.
  void advance_real(int turn, Vec2 shooter, const Motion& target, std::optional<FiredShot> shot);

  /// Finds the real wave of a bullet that has just hit something, and marks it as revealed.
  const Wave* reveal(const Bullet& bullet, int turn);

  /// The wave that `shot` would be.
  Wave wave_of(const Shot& shot) const;

  /// The real wave that the last `advance` learned of, if any.
  const Wave* fired() const;
  /// The waves that the last `advance` took past the target.
  std::span<const Wave> passed() const { return passed_; }
  std::span<const Wave> flying() const { return flying_; }
  const History& history() const { return history_; }
  /// The power of the last real shot, which waves without a bullet assume.
  double power() const { return power_; }

 private:
  void pass(int turn, Vec2 shooter, const Motion& target);
  void record(int turn, Vec2 shooter, const Motion& target);
  void confirm(FiredShot shot);

  Field field_;
  double cooling_rate_;
  History history_;
  std::vector<Wave> flying_;
  std::vector<Wave> passed_;
  std::optional<Wave> fired_;
  double power_ = 2;
  int last_shot_turn_ = 0;
  int shot_count_ = 0;
};

}  // namespace epicycle

#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/tracking/history.hpp"
#include "bot/tracking/launch.hpp"
#include "bot/tracking/wave.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// A bullet known to have left in answer to tick `turn`.
struct FiredShot {
  int turn = 0;
  double power = 0;
  Vec2 muzzle{};
  /// How many turns sooner or later it may have left.
  double doubt = 0;
};

/// What lasts for a game of one bot's shots at another.
struct ShotRecord {
  /// Waves without a bullet assume it.
  double last_power = 2;
};

/// What a shooter has sent since the last turn.
struct Fire {
  std::optional<FiredShot> shot;
  /// Whether a turn without a shot has a wave too, to learn from.
  bool has_virtual_waves = true;
};

/// The waves that one bot sends at another, for as long as we know where both are.
class WaveLog {
 public:
  WaveLog(const Game& game, ShotRecord& shots) : game_(game), shots_(shots) {}

  /// Takes in a turn: sends the wave of the turn before, and moves all waves over the target.
  void advance(int turn, Vec2 shooter, const Motion& target, const Fire& fire);

  /// Does ahead of time what the next `advance` would have to.
  void prepare();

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

 private:
  void send_virtual_wave();
  void pass(int turn, Vec2 shooter, const Motion& target);
  void record(int turn, Vec2 shooter, const Motion& target);
  void confirm(FiredShot shot);

  const Game& game_;
  ShotRecord& shots_;
  History history_;
  std::vector<Wave> flying_;
  std::vector<Wave> passed_;
  std::optional<Wave> fired_;
  int last_shot_turn_ = 0;
  bool has_virtual_waves_ = false;
};

}  // namespace epicycle

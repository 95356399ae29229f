// Follows the waves that one bot sends at another, from their launch until they have passed. This
// is the one place that moves waves on: everything else asks a log which are flying and which have
// passed.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/waves/wave.hpp"

namespace epicycle {

/// What lasts for a game of one bot's shots at another.
struct ShooterRecord {
  /// The power of the last shot, which virtual waves are given too.
  double last_power = 2;
};

/// The waves that one bot sends at another, for as long as we know where both are.
class WaveLog {
 public:
  WaveLog(const Game& game, ShooterRecord& shots) : game_(game), shots_(shots) {}

  /// Takes in a turn: launches the wave of the turn before, and moves all waves over the target.
  /// `shot` is the one that has just become known, if any. Unless `has_virtual_waves`, only shots
  /// have waves.
  void advance(int turn, Vec2 shooter, const Motion& target, const std::optional<Shot>& shot,
               bool has_virtual_waves = true);

  /// Launches the next virtual wave ahead of time, which takes that work off the next reply.
  void prepare();

  /// Returns the real wave of a bullet that has just hit something, or null if none fits. That wave
  /// and those beside it get the feature `revealed`.
  const LoggedWave* reveal(const Bullet& bullet, int turn);

  /// Returns the wave that `shot` would make, without launching it.
  LoggedWave wave_of(const Shot& shot) const;

  /// Returns the real wave that the last `advance` learned of, or null if there was none.
  const LoggedWave* fired() const;
  /// Returns the waves that the last `advance` took past the target.
  std::span<const LoggedWave> passed() const { return passed_; }
  std::span<const LoggedWave> flying() const { return flying_; }
  /// Returns the real wave that was fired on `turn`, or null if it is no longer flying.
  const LoggedWave* find_flying(int turn) const;
  /// Returns the target's recent past.
  const History& history() const { return history_; }

 private:
  void send_virtual_wave();
  void make_real(const Shot& shot);
  void pass(int turn, Vec2 shooter, const Motion& target);
  void add_to_history(int turn, Vec2 shooter, const Motion& target);

  const Game& game_;
  ShooterRecord& shots_;
  History history_;
  /// The waves that have yet to pass the target, in order of turn.
  std::vector<LoggedWave> flying_;
  std::vector<LoggedWave> passed_;
  std::optional<LoggedWave> fired_;
  int last_shot_turn_ = 0;
  bool has_virtual_waves_ = false;
};

}  // namespace epicycle

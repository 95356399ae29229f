// Waves, for dodging bullets and for learning where to aim. A bot cannot see enemy bullets, but it
// can tell from a drop in an enemy's energy when and where one was fired. The bullet is then
// somewhere on a ring that spreads from the muzzle, which is called a wave.
//
// A guess factor names a direction on a wave. 0 is head-on at the target, 1 is as far ahead as the
// target could get if it kept circling the same way, and -1 is as far behind.
#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "epicycle/tick.hpp"

namespace epicycle {

/// A FactorRange is a range of guess factors, which is empty at first.
struct FactorRange {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  bool empty() const { return low > high; }
  double middle() const { return (low + high) / 2; }
  bool contains(double factor) const { return low <= factor && factor <= high; }

  /// Returns the smallest range that holds both.
  friend FactorRange operator|(FactorRange a, FactorRange b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  }
  /// Returns what the two ranges have in common.
  friend FactorRange operator&(FactorRange a, FactorRange b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
  }
};

/// A Shot is a shot of ours or of an enemy's, which has been fired or is only being considered.
struct Shot {
  /// The turn of the tick whose answer fires it.
  int turn = 0;
  /// Where the shooter stands on that tick.
  Vec2 muzzle{};
  double power = 0;
  /// By how many turns `turn` may be wrong, if an enemy fired between two of our scans.
  double turn_error = 0;
};

/// A Wave is everywhere that the bullet of one shot could be. In its functions, `now` is the turn
/// of a tick, which may be one that is yet to come.
struct Wave {
  Vec2 source{};
  /// The turn of the tick whose answer fired the shot. It was aimed a tick earlier.
  int turn = 0;
  double power = 0;
  double speed = 0;
  /// The unit vector that points head-on at the target, as it was when the shot was aimed.
  Vec2 axis{};
  /// The distance to the target along the axis.
  double range = 0;
  /// Degrees anticlockwise from the axis at guess factor 1. This is the maximum escape angle in the
  /// open, and is negative if the target circles clockwise.
  double degrees_per_factor = 1;
  /// By how many turns `turn` may be wrong, if the shot fell between two scans.
  double turn_error = 0;

  /// Returns how far the bullet has flown. It hits what lies up to one step beyond that.
  double radius(int now) const { return (now - turn) * speed; }
  /// Returns the turns until the wave reaches the centre of a bot that stays at `position`.
  double turns_to(Vec2 position, int now) const {
    return (distance(source, position) - radius(now + 1)) / speed;
  }
  /// Returns whether a bot that stays at `position` is safe from the turn after `now` on.
  bool has_passed(Vec2 position, int now) const;

  /// Returns the guess factor of a bullet that flies through `point`.
  double factor_of(Vec2 point) const;
  /// Returns the guess factor of a bullet that flies in `direction`.
  double factor_along(double direction) const {
    return relative_angle(direction - direction_of(axis)) / degrees_per_factor;
  }
  /// Returns the direction in which to fire at a guess factor. It may be outside [0, 360).
  double direction_at(double factor) const {
    return direction_of(axis) + factor * degrees_per_factor;
  }

  /// Returns the guess factors whose bullets hit a bot at `position` on the turn `now`. The range
  /// is empty unless the wave is passing over the bot.
  FactorRange touch(Vec2 position, int now) const;
};

/// Returns 1 if `bot` is circling `centre` anticlockwise, -1 if clockwise, and else `last_side`.
double circling_side(const Motion& bot, Vec2 centre, double last_side);

/// Returns the wave of a shot that is aimed at a bot at `target`, whose `circling_side` is `side`.
Wave make_wave(const Shot& shot, Vec2 target, double side);

/// A DetectedWave is the wave of an enemy's shot, with our bot as its target.
struct DetectedWave : Wave {
  BotId shooter = 0;
  /// Our bot as the shooter saw it when it aimed.
  Motion target{};
  /// The bullet, if it ended the wave by hitting us or a bullet of ours. Only then do we see it.
  std::optional<Bullet> bullet{};
};

/// A WaveDetector finds the enemies' shots, and follows their waves until they have passed us. It
/// tells shots from hits, walls, collisions and the inactivity drain on every version of the
/// server, and notices by itself when a round or a game begins.
///
/// A wave is exact if the radar stays on the shooter. A shot between two scans gets a `turn_error`.
/// Among several bots, a hit that we are not told of may hide a shot or look like one.
class WaveDetector {
 public:
  WaveDetector();
  WaveDetector(WaveDetector&& other) noexcept;
  WaveDetector& operator=(WaveDetector&& other) noexcept;
  ~WaveDetector();

  /// Takes in a tick, and changes the lists below. Call it with every tick, scan or no scan: in
  /// `Bot::play`, or in `ScriptedBot::on_tick`.
  void update(const Game& game, const Tick& tick);

  /// Returns the waves that may still hit us, the one that arrives soonest first.
  const std::vector<DetectedWave>& flying() const { return flying_; }
  /// Returns the waves that the last tick revealed. Each is in `flying` or `ended` as well.
  const std::vector<DetectedWave>& fired() const { return fired_; }
  /// Returns the waves that passed us on the last tick, or whose `bullet` was seen on it.
  const std::vector<DetectedWave>& ended() const { return ended_; }

 private:
  struct State;

  void end_seen_waves(const Tick& tick);
  void end_passed_waves(const Tick& tick);

  std::unique_ptr<State> state_;
  std::vector<DetectedWave> flying_;
  std::vector<DetectedWave> fired_;
  std::vector<DetectedWave> ended_;
};

}  // namespace epicycle

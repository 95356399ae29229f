#pragma once

#include <optional>

#include "epicycle/tick.hpp"
#include "tracking/barrage.hpp"

namespace epicycle {

/// Infers one enemy's shots from its energy, by accounting for every other cause of a change. It
/// lasts for one round.
class ShotDetector {
 public:
  ShotDetector(Game game, BotId enemy);

  /// Call on every tick, with the enemy's scan if the tick has one.
  std::optional<Discharge> update(const Tick& tick, const Scan* scan);

  /// The first tick that the enemy's gun is cool enough to answer with a shot.
  int ready_turn() const { return ready_turn_; }
  /// Its energy after all of the last turn's events.
  double energy() const { return energy_; }

 private:
  std::optional<Discharge> explain(const Scan& scan, const Tick& tick, bool collided) const;
  double without_wall_damage(double drop) const;
  void apply_late_changes(const Tick& tick);

  Game game_;
  BotId enemy_;
  std::optional<Scan> last_scan_;
  int last_scan_turn_ = 0;
  double energy_ = rules::start_energy;
  double last_power_ = 0;
  int ready_turn_;
  int last_hit_turn_ = 0;
};

}  // namespace epicycle

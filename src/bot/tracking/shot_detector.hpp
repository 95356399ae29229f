#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "api/game/energy_ledger.hpp"
#include "bot/tracking/crossfire.hpp"
#include "bot/tracking/wave_log.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// Infers one enemy's shots from its energy, by accounting for every other cause of a change. It
/// lasts for one round.
class ShotDetector {
 public:
  ShotDetector(Game game, BotId enemy);

  /// Call on every turn, before `update`, with the changes of energy that are known not to be
  /// shots.
  void expect(std::span<const EnergyChange> changes);
  /// Call on every tick of ours, and before that on each that a teammate has relayed.
  std::optional<FiredShot> update(const Tick& tick, const Crossfire& crossfire = {});

  /// The first tick that the enemy's gun is cool enough to answer with a shot.
  int ready_turn() const { return ready_turn_; }
  /// Its energy after all the events that we know of.
  double energy() const { return energy_on(std::numeric_limits<int>::max()); }

 private:
  std::optional<FiredShot> take_scan(const Scan& scan, const Tick& tick,
                                     const Crossfire& crossfire);
  std::optional<double> explain(const Scan& scan, const Tick& tick,
                                const Crossfire& crossfire) const;
  double without_wall_damage(double drop) const;
  double energy_on(int turn) const;

  Game game_;
  BotId enemy_;
  std::optional<Scan> last_scan_;
  int last_scan_turn_ = 0;
  /// Those that the last scan did not show yet.
  std::vector<EnergyChange> changes_;
  double last_power_ = 0;
  int ready_turn_;
};

}  // namespace epicycle

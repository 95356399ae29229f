// A bot cannot see enemy bullets, but firing costs energy, and scans show that "energy drop".
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "api/game/energy_ledger.hpp"
#include "api/waves/crossfire.hpp"

namespace epicycle {

/// Infers one enemy's shots from its energy, by accounting for every other cause of a change. It
/// lasts for a round.
class ShotDetector {
 public:
  ShotDetector(Game game, BotId enemy);

  /// Takes in the changes of energy that are known not to be shots. Call it on every turn, before
  /// `update`.
  void expect(std::span<const EnergyChange> changes);

  /// Returns the shot that the tick's scan of the enemy shows, if there is one. Call it on every
  /// tick of ours, and before that on each tick that a teammate has relayed.
  std::optional<Shot> update(const Tick& tick, const Crossfire& crossfire = {});

  /// Returns the first turn on which the enemy's gun is cool enough to fire.
  int ready_turn() const { return ready_turn_; }
  /// Returns the enemy's energy after all the events that we know of.
  double energy() const { return energy_on(std::numeric_limits<int>::max()); }

 private:
  std::optional<Shot> take_scan(const Scan& scan, const Tick& tick, const Crossfire& crossfire);
  std::optional<double> power_fired(const Scan& scan, const Tick& tick,
                                    const Crossfire& crossfire) const;
  double without_wall_damage(double drop) const;
  double energy_on(int turn) const;

  Game game_;
  BotId enemy_;
  std::optional<Scan> last_scan_;
  int last_scan_turn_ = 0;
  /// The known changes of energy that the last scan did not show yet.
  std::vector<EnergyChange> changes_;
  double last_power_ = 0;
  int ready_turn_;
};

}  // namespace epicycle

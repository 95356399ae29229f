// The gun for duels. It takes the power from duel_power.hpp, the angle from the virtual guns, and
// adjusts both for bullet shadows with shot_choice.hpp.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "bot/duel/shot_choice.hpp"
#include "bot/duel/virtual_guns.hpp"
#include "bot/duel/wave_surfer.hpp"
#include "bot/gun/turret.hpp"
#include "bot/movement/scene.hpp"

namespace epicycle {

/// What lasts for a game of our aim at one enemy.
struct DuelGunRecord {
  VirtualGuns virtual_guns;
  /// The angle from head-on, in degrees, at which the gun waits for its next shot.
  double lead = 0;
};

/// Chooses each shot a turn ahead, and fires it once the gun has turned. It lasts for a round.
class DuelGun {
 public:
  DuelGun(const Settings& settings, const Duel& duel, DuelGunRecord& record)
      : settings_(settings), duel_(duel), record_(record) {}

  /// Learns from the waves that have just passed the enemy. Call it after every tick with contact.
  void learn();

  /// Whether `aim_and_fire` is about to score shots against the surfer's alternative plans.
  bool will_price_shadows(const Tick& tick) const;

  /// Fills in the gun's part of `intent`. `surfer` has planned this turn's path, or is null if we
  /// are not surfing. If a coming shot has been chosen for its shadows too, this returns the path
  /// of its bullet.
  std::optional<BulletPath> aim_and_fire(const Scene& scene, Vec2 next_position,
                                         const WaveSurfer* surfer, Intent& intent);

  /// Returns how the last shot was aimed.
  const ShotNote& note() const { return note_; }

 private:
  double choose_power(double energy, double range) const;
  ShotChoice choose_for_shadows(const Tick& tick, const LoggedWave& wave, const Density& belief,
                                const WaveSurfer* surfer) const;

  const Settings& settings_;
  const Duel& duel_;
  DuelGunRecord& record_;
  /// Each virtual gun's belief about a shot that we may have fired, by the turn of the wave.
  std::map<int, std::vector<Density>> virtual_bullets_;
  Aim aim_;
  /// The first turn on which the coming shot could have left.
  int cool_turn_ = 0;
  ShotNote note_;
};

}  // namespace epicycle

#include "shield/policy.hpp"

#include <algorithm>
#include <utility>

#include "game/points.hpp"
#include "shield/parry.hpp"

namespace epicycle {
namespace {

// Whether we will have energy left when the enemy has spent its own. With no hits, the drain of
// inactivity takes from both alike, and cuts the number of shots.
bool outlasts(const ShieldSettings& settings, const Enemy& enemy, double energy) {
  const double power = enemy.last_power();
  const double drain =
      rules::inactivity_damage * rules::gun_heat(power) / enemy.game().gun_cooling_rate;
  const double shots = enemy.energy() / (power + drain);
  return energy - enemy.energy() + shots * (power - usual_parry_power(settings, power)) >
         settings.least_lead;
}

}  // namespace

bool ShieldPolicy::is_proven() const {
  return record_.blocks > settings_.shield.proof_blocks * record_.breaches;
}

bool ShieldPolicy::is_worth_raising() const {
  const bool is_possible = settings_.movement.mode == MovementMode::surf &&
                           settings_.gun.mode == GunMode::automatic &&
                           settings_.radar.mode != RadarMode::spin;
  if (!settings_.shield.enabled || !is_possible ||
      record_.shielding.share() < record_.fighting.share())
    return false;
  return is_proven() || record_.breaches == 0 ||
         (record_.breaches < settings_.shield.attempts &&
          record_.fighting.share() < settings_.shield.ample_share);
}

bool ShieldPolicy::update(const Tick& tick, Shield& shield, bool pursued) {
  const int turns_to_shot = duel_.enemy().ready_turn() - tick.turn;
  if (stance_ == Stance::undecided) {
    stance_ = turns_to_shot > 0 && is_worth_raising() ? Stance::backing_off : Stance::down;
  }
  keep_accounts(tick);

  const double range = distance(tick.self.position, duel_.enemy().motion().position);
  if (stance_ == Stance::backing_off && (range > settings_.shield.backing_range ||
                                         turns_to_shot <= settings_.shield.settling_turns)) {
    stance_ = Stance::up;
  }
  if (stance_ != Stance::up) return false;

  const bool breached = !shield.watch(tick);
  const bool idle = -turns_to_shot > (is_proven() ? settings_.shield.proven_patience_turns
                                                  : settings_.shield.patience_turns);
  if (breached || (idle && !is_proven())) ++record_.breaches;
  if (breached || idle || pursued ||
      range < (is_proven() ? settings_.shield.parrying_range : settings_.shield.dodging_range) ||
      tick.self.energy < settings_.power.reserve + settings_.shield.dearest_parry ||
      !outlasts(settings_.shield, duel_.enemy(), tick.self.energy)) {
    stance_ = Stance::down;
    return false;
  }
  last_turn_up_ = tick.turn;
  return true;
}

void ShieldPolicy::keep_accounts(const Tick& tick) {
  const Points before = std::exchange(record_.counted, duel_.record().points);
  const bool lost_behind_it = tick.self.energy < 0 && is_proven();
  if (last_turn_up_ == 0 ||
      (tick.turn - last_turn_up_ > settings_.shield.aftermath_turns && !lost_behind_it)) {
    record_.fighting.ours += record_.counted.ours - before.ours;
    record_.fighting.theirs += record_.counted.theirs - before.theirs;
    return;
  }
  record_.shielding.theirs += record_.counted.theirs - before.theirs;
  for (const SeenBullet& seen : duel_.enemy().seen_bullets()) {
    if (seen.hit_us || stance_ != Stance::up) continue;
    ++record_.blocks;
    // The shield earns the round's points a bullet at a time, as the enemy runs down.
    record_.shielding.ours += points::for_duel_win(0) * seen.bullet.power / rules::start_energy;
  }
}

}  // namespace epicycle

#include "brain/shield_policy.hpp"

#include <algorithm>
#include <utility>

#include "game/points.hpp"
#include "shield/parry.hpp"

namespace epicycle {
namespace {

// Nearer than this, a bullet arrives before a parry can; and than this, before we can dodge it if
// the parry fails.
constexpr double parrying_range = 150;
constexpr double dodging_range = 240;
// Until shortly before the first shot, we back away from an enemy that starts nearer than this.
constexpr double comfortable_range = 300;
constexpr int settling_turns = 8;
// An enemy that holds its fire for this long has nothing for us to block.
constexpr int first_patience = 8;
constexpr int proven_patience = 60;
// Hits this soon after the shield came down are its fault.
constexpr int aftermath_turns = 30;
// A shield is proven once it has blocked this many bullets for each time that it failed.
constexpr int blocks_a_breach = 5;
// A fight that yields this share of the score leaves too little for a shield to gain.
constexpr double cheap_fight_share = 0.98;
constexpr double least_lead = 1;

// Whether we will have energy left when the enemy has spent its own. With no hits, the drain of
// inactivity takes from both alike, and cuts the number of shots.
bool outlasts(const Duel& duel, double energy) {
  const double power = duel.incoming().power();
  const double drain =
      rules::inactivity_damage * rules::gun_heat(power) / duel.game().gun_cooling_rate;
  const double shots = duel.enemy_energy() / (power + drain);
  return energy - duel.enemy_energy() + shots * (power - usual_parry_power(power)) > least_lead;
}

}  // namespace

bool ShieldPolicy::is_proven() const { return blocks_ > blocks_a_breach * breaches_; }

bool ShieldPolicy::is_worth_raising() const {
  const bool is_possible = settings_.movement.mode == MovementMode::surf &&
                           settings_.gun.mode == GunMode::automatic &&
                           settings_.radar.mode != RadarMode::spin;
  if (!settings_.shield.enabled || !is_possible || shield_.share() < fight_.share()) return false;
  return is_proven() || breaches_ == 0 ||
         (breaches_ < settings_.shield.attempts && fight_.share() < cheap_fight_share);
}

bool ShieldPolicy::update(const Duel& duel, const Tick& tick, Shield& shield, bool pursued) {
  const int turns_to_shot = duel.enemy_ready_turn() - tick.turn;
  if (std::exchange(round_, tick.round) != tick.round) {
    stance_ = turns_to_shot > 0 && is_worth_raising() ? Stance::backing_off : Stance::down;
    last_turn_up_ = -aftermath_turns;
  }
  keep_accounts(duel, tick);

  const double range = distance(tick.self.position, duel.enemy().position);
  if (stance_ == Stance::backing_off &&
      (range > comfortable_range || turns_to_shot <= settling_turns)) {
    stance_ = Stance::up;
  }
  if (stance_ != Stance::up) return false;

  const bool breached = !shield.watch(duel, tick);
  const bool idle = -turns_to_shot > (is_proven() ? proven_patience : first_patience);
  if (breached || (idle && !is_proven())) ++breaches_;
  if (breached || idle || pursued || range < (is_proven() ? parrying_range : dodging_range) ||
      tick.self.energy < settings_.power.reserve + dearest_parry ||
      !outlasts(duel, tick.self.energy)) {
    stance_ = Stance::down;
    return false;
  }
  last_turn_up_ = tick.turn;
  return true;
}

void ShieldPolicy::keep_accounts(const Duel& duel, const Tick& tick) {
  const Points before = std::exchange(counted_, duel.points());
  const bool lost_behind_it = tick.self.energy < 0 && last_turn_up_ > 0 && is_proven();
  if (tick.turn - last_turn_up_ > aftermath_turns && !lost_behind_it) {
    fight_.ours += counted_.ours - before.ours;
    fight_.theirs += counted_.theirs - before.theirs;
    return;
  }
  shield_.theirs += counted_.theirs - before.theirs;
  for (const SeenBullet& sighting : duel.seen_bullets()) {
    if (sighting.hit_us || stance_ != Stance::up) continue;
    ++blocks_;
    // The shield earns the round's points a bullet at a time, as the enemy runs down.
    shield_.ours += points::for_duel_win(0) * sighting.bullet.power / rules::start_energy;
  }
}

}  // namespace epicycle

#include "shield/policy.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/points.hpp"

namespace epicycle {
namespace {

// What an enemy fires in a round behind the shield. The drain of inactivity takes the rest.
constexpr double energy_a_round = 85;
// A gun that fires this soon after it has cooled has been tracking us.
constexpr int prompt_turns = 2;

}  // namespace

bool ShieldPolicy::update(const Tick& tick, Shield& shield, bool pursued) {
  if (stance_ == Stance::undecided) {
    first_ready_turn_ = duel_.enemy().ready_turn();
    stance_ = first_ready_turn_ > tick.turn && is_possible() ? Stance::up : Stance::down;
  }
  keep_accounts(tick);
  if (stance_ == Stance::down) return false;

  shield.watch(tick);
  const bool is_in_vain = is_false_start(tick, shield, pursued);
  if (is_in_vain) ++record_.false_starts;
  const bool is_paying = pays(tick.round);
  if (!is_paying && record_.damage_taken > 0) record_.has_failed = true;
  if (is_in_vain || !is_paying || !outlasts(tick.self.energy)) stance_ = Stance::down;
  return stance_ == Stance::up;
}

void ShieldPolicy::keep_accounts(const Tick& tick) {
  const Points before = std::exchange(record_.counted, duel_.record().points);
  if (stance_ == Stance::down) {
    record_.fighting.ours += record_.counted.ours - before.ours;
    record_.fighting.theirs += record_.counted.theirs - before.theirs;
    if (tick.self.energy < 0 || tick.self.enemy_count == 0) ++record_.rounds_fought;
    return;
  }
  record_.damage_taken += record_.counted.theirs - before.theirs;
  record_.blocks += static_cast<int>(
      std::ranges::count(duel_.enemy().seen_bullets(), false, &SeenBullet::hit_us));
  if (const Wave* wave = duel_.enemy().incoming().fired()) {
    record_.energy_faced += wave->power;
    if (!std::exchange(has_fired_, true))
      is_prompt_ = wave->turn <= first_ready_turn_ + prompt_turns;
  }
}

bool ShieldPolicy::is_possible() const {
  return settings_.shield.enabled && settings_.movement.mode == MovementMode::surf &&
         settings_.gun.mode == GunMode::automatic && settings_.radar.mode != RadarMode::spin &&
         (is_proven() || record_.false_starts < settings_.shield.attempts);
}

bool ShieldPolicy::is_proven() const {
  return record_.blocks > settings_.shield.proof_blocks * (record_.false_starts + 1);
}

// A gun that tracks us may well learn, so its bullets are not dodged: a dodge would spoil its aim,
// and a hit shows what that is. Any other gun is easy to dodge, and not worth a hit.
bool ShieldPolicy::is_false_start(const Tick& tick, const Shield& shield, bool pursued) const {
  const ShieldSettings& limits = settings_.shield;
  const double range = distance(tick.self.position, duel_.enemy().motion().position);
  if (is_proven()) return pursued && range < limits.parrying_range;
  return (pursued && range < limits.dodging_range) ||
         tick.turn - duel_.enemy().ready_turn() > limits.patience_turns ||
         (!is_prompt_ && shield.is_breached(tick.turn));
}

// Whether the game would end with a greater share if its other rounds were all shielded than if
// they were all fought. The more of them there are, the more it is worth to give the shield another
// try.
bool ShieldPolicy::pays(int round) const {
  const ShieldSettings& priors = settings_.shield;
  const double rounds = std::max(duel_.game().rounds - round + 1, 1);
  const Points& so_far = duel_.record().points;
  const auto share_with = [&](Points each) {
    return Points{so_far.ours + rounds * each.ours, so_far.theirs + rounds * each.theirs}.share();
  };
  const double credit = record_.has_failed ? 0 : priors.trust * std::sqrt(rounds);
  const double leak = record_.damage_taken / (record_.energy_faced + credit + 1);
  const double fights = record_.rounds_fought + 1;
  return share_with({points::for_duel_win(0), leak * energy_a_round}) >=
         share_with({(record_.fighting.ours + priors.fight_points) / fights,
                     (record_.fighting.theirs + priors.fight_loss) / fights});
}

// Whether we will have energy left when the enemy has spent its own. With no hits, the drain of
// inactivity takes from both alike, and cuts the number of shots.
bool ShieldPolicy::outlasts(double energy) const {
  const Enemy& enemy = duel_.enemy();
  if (energy < settings_.power.reserve + settings_.shield.dearest_parry) return false;
  const int idle_turns = enemy.incoming().history().latest().turn - enemy.ready_turn();
  if (idle_turns > settings_.shield.proven_patience_turns)
    return energy - enemy.energy() > settings_.shield.least_lead;
  // Its last shot of the round before says nothing of its first.
  const double power = has_fired_ ? enemy.last_power() : ShotRecord{}.last_power;
  const double drain =
      rules::inactivity_damage * rules::gun_heat(power) / enemy.game().gun_cooling_rate;
  const double saving = power - usual_parry_power(settings_.shield, power);
  return energy - enemy.energy() * (1 - saving / (power + drain)) > settings_.shield.least_lead;
}

}  // namespace epicycle

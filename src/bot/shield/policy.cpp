#include "bot/shield/policy.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/game/cooling.hpp"
#include "api/game/damage.hpp"
#include "api/game/points.hpp"

namespace epicycle {
namespace {

// What an enemy fires in a round behind the shield. The drain of inactivity takes the rest.
constexpr double energy_a_round = 85;
// Once the enemy has fired its way down to this energy against the shield, the round's result is
// the shield's doing, even if it then comes down. Counting a loss there against fighting would make
// a bad shield look better than the alternative.
constexpr double early_energy = 70;
// A gun that fires this soon after it has cooled has been tracking us.
constexpr int prompt_turns = 2;

// It takes this many shots, each way, to tell that an enemy is easy prey.
constexpr int shots_to_judge = 2;
// A fight with easy prey is expected to end in a clean win, as if that had happened this often.
constexpr double clean_wins = 3;

}  // namespace

bool ShieldPolicy::update(const Tick& tick, Shield& shield, bool pursued) {
  if (!std::exchange(has_started_, true)) {
    first_ready_turn_ = duel_.enemy().ready_turn();
    why_down_ = reason_not_to_raise(tick);
  }
  size_up_enemy();
  keep_accounts(tick);
  if (!why_down_) {
    shield.watch(tick);
    why_down_ = reason_to_lower(tick, shield, pursued);
  }
  announce(tick);
  return !why_down_;
}

void ShieldPolicy::announce(const Tick& tick) {
  const bool is_up = !why_down_;
  if (ends_round(tick) || std::exchange(record_.is_announced_up, is_up) == is_up) return;
  announcement_ = "Round " + std::to_string(tick.round) + ", turn " + std::to_string(tick.turn) +
                  (is_up ? ": shield up, because " : ": shield down, because ");
  announcement_ += why_down_.value_or(
      "shooting the enemy's bullets down promises a greater share than fighting");
  announcement_ += '\n';
}

void ShieldPolicy::size_up_enemy() {
  const Enemy& enemy = duel_.enemy();
  if (enemy.motion().speed != 0) record_.has_enemy_moved = true;
  record_.our_shots_passed +=
      static_cast<int>(std::ranges::count(enemy.outgoing().passed(), true, &Wave::real));
  if (const Wave* wave = enemy.incoming().fired()) {
    ++record_.enemy_shots;
    record_.hardest_enemy_shot = std::max(record_.hardest_enemy_shot, wave->power);
  }
}

void ShieldPolicy::keep_accounts(const Tick& tick) {
  const Points before = std::exchange(record_.counted, duel_.record().points);
  if (why_down_ && is_still_early_) {
    record_.fighting.ours += record_.counted.ours - before.ours;
    record_.fighting.theirs += record_.counted.theirs - before.theirs;
    if (tick.self.energy < 0 || tick.self.enemy_count == 0) ++record_.rounds_fought;
    return;
  }
  record_.points_lost += record_.counted.theirs - before.theirs;
  if (why_down_) return;
  const Enemy& enemy = duel_.enemy();
  for (const SeenBullet& bullet : enemy.seen_bullets()) {
    hits_in_a_row_ = bullet.hit_us ? hits_in_a_row_ + 1 : 0;
    if (!bullet.hit_us) ++record_.blocks;
  }
  if (const Wave* wave = enemy.incoming().fired()) {
    record_.energy_faced += wave->power;
    is_still_early_ = enemy.energy() > early_energy;
    if (!std::exchange(has_fired_, true))
      is_prompt_ = wave->turn <= first_ready_turn_ + prompt_turns;
  }
}

ShieldPolicy::Reason ShieldPolicy::reason_not_to_raise(const Tick& tick) const {
  if (!settings_.shield.enabled || settings_.movement.mode != MovementMode::surf ||
      settings_.gun.mode != GunMode::automatic || settings_.radar.mode == RadarMode::spin) {
    return "the settings rule it out";
  }
  // Later, as at the end of a melee, there may be bullets in the air that the shield knows nothing
  // of.
  if (tick.turn >= cooling_turns(rules::start_gun_heat, duel_.game().gun_cooling_rate)) {
    return "the duel began after the guns had first cooled";
  }
  if (!is_proven() && record_.false_starts >= settings_.shield.attempts) {
    return "the enemy has given it no chance in several rounds";
  }
  return std::nullopt;
}

ShieldPolicy::Reason ShieldPolicy::reason_to_lower(const Tick& tick, const Shield& shield,
                                                   bool pursued) {
  if (round_of_fighting().share() >= settings_.shield.outright_share) {
    return "this enemy can be beaten outright";
  }
  if (const Reason reason = false_start(tick, shield, pursued)) {
    ++record_.false_starts;
    return reason;
  }
  // The bot lets a bullet hit it in order to see the gun's exact aim. That is of no use if the hit
  // would end the shield anyway, so the sums are done as if it had hit, in time to dodge it.
  const double coming = shield.damage_let_through(tick.turn);
  if (!pays(tick.round, coming)) {
    record_.has_failed = record_.points_lost + coming > 0;
    // In a round that stays on the shield's account, the hit is counted if it really comes.
    if (is_still_early_) record_.points_lost += coming;
    return "it lets so much through that fighting promises a greater share";
  }
  if (coming > 0 && hits_in_a_row_ >= settings_.shield.most_hits) {
    return "it has lost track of the enemy's aim";
  }
  if (!outlasts(tick.self.energy)) return "our energy would run out before the enemy's";
  return std::nullopt;
}

// A gun that fires as soon as it is cool may well learn. If we dodged, it would start to aim
// elsewhere, where the shield cannot foresee it. A gun that is late is simple, and not worth a hit.
ShieldPolicy::Reason ShieldPolicy::false_start(const Tick& tick, const Shield& shield,
                                               bool pursued) const {
  const ShieldSettings& limits = settings_.shield;
  const double range = distance(tick.self.position, duel_.enemy().motion().position);
  if (pursued && range < (is_proven() ? limits.parrying_range : limits.dodging_range)) {
    return "the enemy is coming to ram";
  }
  if (is_proven()) return std::nullopt;
  if (tick.turn - duel_.enemy().ready_turn() > limits.patience_turns) {
    return "the enemy holds its fire";
  }
  if (!is_prompt_ && shield.damage_let_through(tick.turn) > 0) {
    return "a bullet has got through, from a gun that is easy to dodge";
  }
  return std::nullopt;
}

bool ShieldPolicy::is_proven() const {
  return record_.blocks > settings_.shield.proof_blocks * (record_.false_starts + 1);
}

// To the enemy a parry looks like any other shot, so one that would ever dodge has done so by now.
bool ShieldPolicy::is_easy_prey() const {
  const bool never_moves = record_.our_shots_passed >= shots_to_judge && !record_.has_enemy_moved;
  const bool fires_lightly =
      record_.enemy_shots >= shots_to_judge &&
      record_.hardest_enemy_shot < settings_.shield.light_power + energy_noise;
  return never_moves || fires_lightly;
}

// The points that each side is expected to score in a round with the shield down.
Points ShieldPolicy::round_of_fighting() const {
  const double clean_win = rules::start_energy + points::for_duel_win(rules::start_energy);
  const double prior_rounds = is_easy_prey() ? clean_wins : 1;
  const Points prior = is_easy_prey()
                           ? Points{clean_wins * clean_win, 0}
                           : Points{settings_.shield.fight_points, settings_.shield.fight_loss};
  const double rounds = record_.rounds_fought + prior_rounds;
  return {(record_.fighting.ours + prior.ours) / rounds,
          (record_.fighting.theirs + prior.theirs) / rounds};
}

// Whether the game would end with a greater share if its other rounds were all shielded than if
// they were all fought, once `coming_damage` has been taken. The more rounds there are, the more it
// is worth to give the shield another try.
bool ShieldPolicy::pays(int round, double coming_damage) const {
  const double rounds = std::max(duel_.game().rounds - round + 1, 1);
  const Points& so_far = duel_.record().points;
  const auto share_with = [&](Points each) {
    return Points{so_far.ours + rounds * each.ours,
                  so_far.theirs + coming_damage + rounds * each.theirs}
        .share();
  };
  const double credit = record_.has_failed ? 0 : settings_.shield.trust * std::sqrt(rounds);
  const double leak = (record_.points_lost + coming_damage) / (record_.energy_faced + credit + 1);
  return share_with({points::for_duel_win(0), leak * energy_a_round}) >=
         share_with(round_of_fighting());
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

#include "bot/shield/policy.hpp"

#include <algorithm>
#include <cmath>

#include "api/game/cooling.hpp"
#include "api/game/damage.hpp"
#include "api/game/points.hpp"
#include "bot/gun/power.hpp"

namespace epicycle {
namespace {

const Setting<int> shield_attempts("shield.attempts", 4, {1, 20},
                                   "Rounds in which to try the shield on an enemy that gives it no "
                                   "chance, by holding its fire or coming for us.");

const Setting<double> shield_parrying_range(
    "shield.parrying_range", 100, {50, 1000},
    "A shield that has proved itself comes down if a rammer is nearer than this, since a bullet "
    "would arrive before a parry.");

const Setting<double> shield_dodging_range(
    "shield.dodging_range", 180, {50, 1000},
    "A shield that has yet to prove itself comes down if a rammer is nearer than this, so that "
    "there is time to get away.");

const Setting<int> shield_patience_turns("shield.patience_turns", 8, {1, 200},
                                         "A shield that has yet to prove itself comes down if the "
                                         "enemy holds its fire for this many turns.");

const Setting<int> shield_proven_patience_turns(
    "shield.proven_patience_turns", 60, {1, 400},
    "A shield that has proved itself comes down if the enemy holds its fire for this many turns, "
    "unless we have the energy to outwait it.");

const Setting<int> shield_proof_blocks(
    "shield.proof_blocks", 5, {1, 50},
    "The shield has proved itself once it has blocked more than this many bullets, and as many "
    "again for each round in which the enemy gave it no chance.");

const Setting<double> shield_least_lead("shield.least_lead", 1, {0, 50},
                                        "The shield stays up only if we expect to have this much "
                                        "energy left when the enemy has run dry.");

const Setting<double> shield_trust(
    "shield.trust", 28, {1, 1000},
    "How patient the shield is with hits. It starts with credit for blocking this much enemy "
    "energy, multiplied by the square root of the number of rounds left.");

const Setting<double> shield_fight_points(
    "shield.fight_points", 88, {1, 200},
    "The points that we expect from a round of fighting, before there has been one. It is on the "
    "low side, since a shield lets most through at first.");

const Setting<double> shield_fight_loss("shield.fight_loss", 19, {0, 200},
                                        "The points that we expect the enemy to score in a round "
                                        "of fighting, before there has been one.");

const Setting<double> shield_outright_share(
    "shield.outright_share", 0.96, {0.5, 1},
    "An enemy from which a fight is expected to take this fraction of all points is fought, even "
    "if the shield would hold.");

const Setting<double> shield_light_power("shield.light_power", 1, {0, 3},
                                         "An enemy that never fires with more power than this is "
                                         "expected to be beaten outright, and is fought.");

const Setting<int> shield_most_hits("shield.most_hits", 2, {1, 20},
                                    "After this many hits in a row, the shield comes down for the "
                                    "round if another bullet gets through.");

// An enemy fires about this much energy in a shielded round. The drain of inactivity takes the
// rest.
constexpr double energy_a_round = 85;
// Once the enemy has fired its way down to this energy against the shield, the round's result is
// the shield's doing, even if it then comes down. Counting a loss there against fighting would make
// a bad shield look better than the alternative.
constexpr double early_energy = 70;
// A gun that fires this soon after it has cooled has been tracking us.
constexpr int prompt_turns = 2;

// It takes this many shots, each way, to tell that an enemy is easy to beat.
constexpr int shots_to_judge = 2;
// A fight with an enemy that is easy to beat is expected to end in a clean win, as if that had
// happened this often.
constexpr double clean_wins = 3;

}  // namespace

void ShieldPolicy::update(const Tick& tick, bool is_allowed) {
  if (!std::exchange(has_started_, true)) {
    first_ready_turn_ = duel_.enemy().ready_turn();
    why_down_ = is_allowed ? reason_not_to_raise(tick) : "the settings rule it out";
  }
  observe_enemy();
  keep_accounts(tick);
  if (!why_down_) why_down_ = reason_to_lower(tick);
  announce(tick);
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

void ShieldPolicy::observe_enemy() {
  const Enemy& enemy = duel_.enemy();
  if (enemy.motion().speed != 0) record_.has_enemy_moved = true;
  record_.our_shots_passed +=
      static_cast<int>(std::ranges::count(enemy.outgoing().passed(), true, &LoggedWave::real));
  if (const LoggedWave* wave = enemy.incoming().fired()) {
    ++record_.enemy_shots;
    record_.hardest_enemy_shot = std::max(record_.hardest_enemy_shot, wave->power);
  }
}

void ShieldPolicy::keep_accounts(const Tick& tick) {
  const DuelScore before = std::exchange(record_.counted, duel_.record().points);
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
  if (const LoggedWave* wave = enemy.incoming().fired()) {
    record_.energy_faced += wave->power;
    is_still_early_ = enemy.energy() > early_energy;
    if (!std::exchange(has_fired_, true))
      is_prompt_ = wave->turn <= first_ready_turn_ + prompt_turns;
  }
}

ShieldPolicy::Reason ShieldPolicy::reason_not_to_raise(const Tick& tick) const {
  // In a duel that begins later, as at the end of a melee, there may be bullets in the air that the
  // shield knows nothing of.
  if (tick.turn >= cooling_turns(rules::start_gun_heat, duel_.game().gun_cooling_rate)) {
    return "the duel began after the guns had first cooled";
  }
  if (!is_proven() && record_.false_starts >= settings_[shield_attempts]) {
    return "the enemy has given it no chance in several rounds";
  }
  return std::nullopt;
}

ShieldPolicy::Reason ShieldPolicy::reason_to_lower(const Tick& tick) {
  if (round_of_fighting().share() >= settings_[shield_outright_share]) {
    return "this enemy can be beaten outright";
  }
  if (const Reason reason = false_start(tick)) {
    ++record_.false_starts;
    return reason;
  }
  // The bot lets a bullet hit it in order to see the gun's exact aim. That is of no use if the hit
  // would end the shield anyway, so the sums are done as if it had hit, in time to dodge it.
  const double coming = shield_.damage_let_through(tick.turn);
  if (!pays(tick.round, coming)) {
    record_.has_failed = record_.points_lost + coming > 0;
    // In a round that stays on the shield's account, the hit is counted if it really comes.
    if (is_still_early_) record_.points_lost += coming;
    return "it lets so much through that fighting promises a greater share";
  }
  if (coming > 0 && hits_in_a_row_ >= settings_[shield_most_hits]) {
    return "it has lost track of the enemy's aim";
  }
  if (!outlasts(tick.self.energy)) return "our energy would run out before the enemy's";
  return std::nullopt;
}

// Returns how the enemy has given the shield no chance in this round, if it has.
ShieldPolicy::Reason ShieldPolicy::false_start(const Tick& tick) const {
  const double range = distance(tick.self.position, duel_.enemy().motion().position);
  if (duel_.is_enemy_ramming() &&
      range < (is_proven() ? settings_[shield_parrying_range] : settings_[shield_dodging_range])) {
    return "the enemy is coming to ram";
  }
  if (is_proven()) return std::nullopt;
  if (tick.turn - duel_.enemy().ready_turn() > settings_[shield_patience_turns]) {
    return "the enemy holds its fire";
  }
  // A hit shows the exact aim, but that is only worth its damage against a gun that fired as soon
  // as it was cool. Such a gun may well learn, and would aim elsewhere if we dodged. A late gun is
  // a simple one.
  if (!is_prompt_ && shield_.damage_let_through(tick.turn) > 0) {
    return "a bullet has got through, from a gun that is easy to dodge";
  }
  return std::nullopt;
}

bool ShieldPolicy::is_proven() const {
  return record_.blocks > settings_[shield_proof_blocks] * (record_.false_starts + 1);
}

// To the enemy a parry looks like any other shot, so one that would ever dodge has done so by now.
bool ShieldPolicy::is_easy_to_beat() const {
  const bool never_moves = record_.our_shots_passed >= shots_to_judge && !record_.has_enemy_moved;
  const bool fires_lightly =
      record_.enemy_shots >= shots_to_judge &&
      record_.hardest_enemy_shot < settings_[shield_light_power] + energy_noise;
  return never_moves || fires_lightly;
}

// Returns the points that each side is expected to score in a round with the shield down.
DuelScore ShieldPolicy::round_of_fighting() const {
  const double clean_win = rules::start_energy + points::for_duel_win(rules::start_energy);
  const double prior_rounds = is_easy_to_beat() ? clean_wins : 1;
  const DuelScore prior =
      is_easy_to_beat() ? DuelScore{clean_wins * clean_win, 0}
                        : DuelScore{settings_[shield_fight_points], settings_[shield_fight_loss]};
  const double rounds = record_.rounds_fought + prior_rounds;
  return {(record_.fighting.ours + prior.ours) / rounds,
          (record_.fighting.theirs + prior.theirs) / rounds};
}

// Whether the game would end with a greater share if its other rounds were all shielded than if
// they were all fought, once `coming_damage` has been taken. The more rounds there are, the more it
// is worth to give the shield another try.
bool ShieldPolicy::pays(int round, double coming_damage) const {
  const double rounds = std::max(duel_.game().rounds - round + 1, 1);
  const DuelScore& so_far = duel_.record().points;
  const auto share_with = [&](DuelScore each) {
    return DuelScore{so_far.ours + rounds * each.ours,
                     so_far.theirs + coming_damage + rounds * each.theirs}
        .share();
  };
  // The leak is the points that we lose for each unit of energy that is fired at the shield. Until
  // the shield has failed, it is credited with having blocked some energy already.
  const double credit = record_.has_failed ? 0 : settings_[shield_trust] * std::sqrt(rounds);
  const double leak = (record_.points_lost + coming_damage) / (record_.energy_faced + credit + 1);
  return share_with({points::for_duel_win(0), leak * energy_a_round}) >=
         share_with(round_of_fighting());
}

// Whether we will have energy left when the enemy has spent its own. With no hits, the drain of
// inactivity takes from both alike, and cuts the number of shots.
bool ShieldPolicy::outlasts(double energy) const {
  const Enemy& enemy = duel_.enemy();
  if (energy < settings_[power_reserve] + settings_[shield_dearest_parry]) return false;
  const int idle_turns = enemy.incoming().history().latest().turn - enemy.ready_turn();
  if (idle_turns > settings_[shield_proven_patience_turns])
    return energy - enemy.energy() > settings_[shield_least_lead];
  // Its last shot of the round before says nothing of its first.
  const double power = has_fired_ ? enemy.last_power() : ShooterRecord{}.last_power;
  const double drain =
      rules::inactivity_damage * rules::gun_heat(power) / enemy.game().gun_cooling_rate;
  // For each shot the enemy loses its power and the drain, and we lose a parry and the same drain.
  const double shots_left = enemy.energy() / (power + drain);
  const double our_cost_per_shot = usual_parry_power(settings_, power) + drain;
  return energy - shots_left * our_cost_per_shot > settings_[shield_least_lead];
}

}  // namespace epicycle

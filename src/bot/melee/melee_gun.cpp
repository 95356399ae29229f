#include "bot/melee/melee_gun.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "api/game/cooling.hpp"
#include "bot/gun/hold_fire.hpp"
#include "bot/gun/notes.hpp"
#include "bot/gun/power.hpp"
#include "bot/melee/melee_power.hpp"
#include "bot/textbook/circular_gun.hpp"

namespace epicycle {
namespace {

const Setting<bool> melee_replays("melee.replays", true,
                                  "Whether the `auto` gun predicts each enemy by replaying similar "
                                  "moments, and not just by its arc.",
                                  Tag::auto_gun);

const Setting<double> melee_last_energy(
    "melee.last_energy", 5, {0, 50},
    "With less energy than this in a melee, the bot fires only shots that are expected to pay.",
    Tag::auto_gun);

const Setting<double> melee_trial_hits(
    "melee.trial_hits", 4, {0, 100},
    "To learn how well it can hit an enemy, the melee gun fires at it even when that does not pay, "
    "until a random gun would have scored this many hits.",
    Tag::auto_gun);

const Setting<int> melee_most_targets(
    "melee.most_targets", 7, {1, 20},
    "How many of the nearest enemies the melee gun plays forward.", Tag::auto_gun);

const Setting<double> melee_circular_replays(
    "melee.circular_replays", 2, {0.1, 100},
    "How many replays of its past an enemy's present arc counts for, in the melee gun.",
    Tag::auto_gun);

const Setting<double> melee_prior_trust(
    "melee.prior_trust", 5, {0.1, 100},
    "The melee gun starts with a record of this many hits that its replays foretold correctly. "
    "More makes it slower to distrust them.",
    Tag::auto_gun);

const Setting<double> melee_doubtful_distance(
    "melee.doubtful_distance", 700, {100, 5000},
    "Distance at which the melee gun's replays are trusted half as much.", Tag::auto_gun);

const Setting<double> melee_delay_discount("melee.delay_discount", 0.95, {0.1, 1},
                                           "The fraction of its worth that a shot in a melee keeps "
                                           "for each turn that the gun needs to get to it.",
                                           Tag::auto_gun);

constexpr int bins = 720;
constexpr double bins_a_degree = bins / 360.0;
// The gun also aims this many turns before it is cool, so that it has time to turn.
constexpr std::array early_turns{7, 3};

// A chance for each half degree of the full circle.
using Chances = std::array<float, bins>;

// Adds `weight` to the directions that hit a bot which is at `line` from the muzzle.
void add_endpoint(Chances& chances, Vec2 line, double weight) {
  const double middle = (quick_angle(line) + 360) * bins_a_degree;
  const double tangent =
      std::sqrt(std::max(dot(line, line) - rules::bot_radius * rules::bot_radius, 0.0));
  const double half = quick_angle({tangent, rules::bot_radius}) * bins_a_degree + 0.5;
  const double per_half = 1 / half;
  for (auto bin = static_cast<unsigned>(middle - half) + 1; bin <= middle + half; ++bin) {
    // The chance is higher in the middle, which is the best place to aim when predictions are a
    // little off.
    const double off = (bin - middle) * per_half;
    chances[bin % bins] += static_cast<float>(weight * (1 - off * off / 2));
  }
}

// Returns the chance of hitting `enemy` in each direction.
Chances chances_on(const Settings& settings, const Field& field, const Track& enemy,
                   const PlayItForward& log, const Shot& shot) {
  std::vector<PlayItForward::Endpoint> endpoints;
  if (settings[melee_replays]) endpoints = log.play_forward(shot);
  const double circular_weight =
      settings[melee_circular_replays] /
      (settings[melee_circular_replays] + static_cast<double>(endpoints.size()));
  Chances chances{};
  add_endpoint(chances, aim_point(settings, field, enemy, shot) - shot.muzzle, circular_weight);
  for (const auto& [position, weight] : endpoints) {
    add_endpoint(chances, position - shot.muzzle, weight * (1 - circular_weight));
  }
  return chances;
}

// Returns the enemies to aim at, the nearest first. Those with stale tracks are left out.
std::vector<const Track*> nearest_fresh(const Settings& settings, std::span<const Track> enemies,
                                        const Shot& shot) {
  std::vector<const Track*> targets;
  for (const Track& enemy : enemies) {
    if (shot.turn - enemy.scan_turn <= settings[gun_hold_fire_turns]) targets.push_back(&enemy);
  }
  std::ranges::sort(targets, {},
                    [&](const Track* enemy) { return distance(enemy->position, shot.muzzle); });
  targets.resize(std::min<std::size_t>(targets.size(), settings[melee_most_targets]));
  return targets;
}

}  // namespace

void MeleeGun::observe(const NewTicks& new_ticks, const KnownBots& known) {
  const Tick& tick = new_ticks.current;
  for (const Track& enemy : known.enemies) {
    if (!record_.targets.contains(enemy.id)) {
      record_.targets.emplace(
          enemy.id, TargetRecord{{settings_, record_.metric, game_.field}, HitRate(settings_)});
    }
    History& recent_path = targets_[enemy.id].recent_path;
    const bool is_new_scan = recent_path.empty() || enemy.scan_turn > recent_path.latest().turn;
    if (!settings_[melee_replays] || !is_new_scan) continue;
    const Vec2 rival = nearest_rival(enemy.position, tick.self.position,
                                     known.other_rivals_of(enemy.id, enemy.scan_turn));
    record_.targets.at(enemy.id).log.extend(recent_path, enemy, rival);
  }

  new_ticks.for_each_tick([&](const Tick& each) {
    if (each.events.shots.empty() || choice_.target == 0) return;
    TargetRecord& record = record_.targets.at(choice_.target);
    record.hit_rate.add_shot(choice_.range, choice_.power);
    record.promised_hits += choice_.promise;
    aimed_at_[each.events.shots.front().id] = choice_.target;
  });
  new_ticks.for_each_hit([&](const BulletHit& hit) {
    const auto target = aimed_at_.find(hit.bullet.id);
    if (hit.bullet.owner != game_.my_id || target == aimed_at_.end()) return;
    targets_[hit.victim].damage_done += hit.damage;
    // A hit on a bystander says nothing of how well we can hit either bot.
    if (hit.victim != target->second) return;
    TargetRecord& record = record_.targets.at(hit.victim);
    record.hit_rate.add_hit();
    ++record.hits;
  });
}

double MeleeGun::even_range(BotId enemy) const {
  // The chance of a hit is roughly in inverse proportion to the range, so any long range will do
  // here.
  constexpr double far = 1000;
  return far * record_.targets.at(enemy).hit_rate.chance(far, rules::max_power) * 2;
}

bool MeleeGun::is_due(const Tick& tick) const {
  return aim_.is_due(tick, settings_[gun_tolerance] * half_width(choice_.range));
}

int MeleeGun::hot_turns(const Tick& tick) const {
  return cooling_turns(tick.self.gun_heat, game_.gun_cooling_rate);
}

bool MeleeGun::will_aim(const Tick& tick) const {
  const int turns = hot_turns(tick);
  return !is_due(tick) && (turns <= 1 || std::ranges::count(early_turns, turns) > 0);
}

void MeleeGun::aim_and_fire(const Tick& tick, const KnownBots& known, Vec2 next_position,
                            Random& random, Intent& intent) {
  const BotState& self = tick.self;
  if (is_due(tick)) {
    intent.firepower = affordable_power(settings_, aim_.power, self.energy);
    note_.shifts.turning = relative_angle(self.gun_direction - aim_.direction);
  }
  if (will_aim(tick)) {
    const double power = choose_power(self, known);
    // With no shot to fire, the gun still follows the enemy.
    const Shot shot{tick.turn + std::max(hot_turns(tick), 1), next_position,
                    power > 0 ? power : rules::max_power};
    if (const auto choice = choose_direction(self, known, shot)) {
      choice_ = *choice;
      const double error =
          random.uniform(-1, 1) * settings_[gun_jitter] * half_width(choice_.range);
      aim_ = {hot_turns(tick) <= 1 && power > 0 ? shot.turn : 0, choice_.direction + error, power};
      note_ = lone_note("play-it-forward",
                        *std::ranges::find(known.enemies, choice_.target, &Track::id),
                        choice_.direction);
      note_.shifts.jitter = error;
    }
  }
  intent.gun_turn_rate = gun_turn_towards(self, aim_.direction);
}

// Returns the power of the best shot at any one enemy. The angle that is then chosen may favour
// another.
double MeleeGun::choose_power(const BotState& self, const KnownBots& known) const {
  const MeleePower values(settings_, game_, self, known);
  MeleePower::PowerOption best;
  for (const Track& enemy : known.enemies) {
    const TargetRecord& record = record_.targets.at(enemy.id);
    best = std::ranges::max(
        best, values.best_option(enemy, targets_.at(enemy.id).damage_done, record.hit_rate), {},
        &MeleePower::PowerOption::rate);
  }
  // A shot that does not pay by itself still teaches, and casts shadows for a team. Kept up through
  // a long round, such shots cost a quarter of our energy.
  const bool is_of_use =
      known.focus != 0 || choice_.target == 0 ||
      record_.targets.at(choice_.target).hit_rate.random_hits() < settings_[melee_trial_hits];
  return std::max(best.power,
                  is_of_use && self.energy > settings_[melee_last_energy] ? rules::min_power : 0);
}

std::optional<MeleeGun::Choice> MeleeGun::choose_direction(const BotState& self,
                                                           const KnownBots& known,
                                                           const Shot& shot) const {
  const MeleePower values(settings_, game_, self, known);
  // A bullet gets to an enemy only if it misses the nearer ones.
  Chances miss;
  miss.fill(1);
  Chances gain{};
  const std::vector<const Track*> targets = nearest_fresh(settings_, known.enemies, shot);
  std::vector<Chances> chances;
  for (const Track* enemy : targets) {
    const TargetRecord& record = record_.targets.at(enemy->id);
    const Chances& hit =
        chances.emplace_back(chances_on(settings_, game_.field, *enemy, record.log, shot));
    const auto trust = static_cast<float>(
        std::min((record.hits + settings_[melee_prior_trust]) /
                     (record.promised_hits + settings_[melee_prior_trust]),
                 1.0) /
        (1 + distance(shot.muzzle, enemy->position) / settings_[melee_doubtful_distance]));
    const auto worth =
        static_cast<float>(values.of_hit(*enemy, targets_.at(enemy->id).damage_done, shot.power));
    for (int bin = 0; bin < bins; ++bin) {
      gain[bin] += miss[bin] * trust * hit[bin] * worth;
      miss[bin] *= 1 - trust * hit[bin];
    }
  }

  const LineOfFire line_of_fire(settings_, known.teammates, shot);
  const double free_turns = std::max(self.gun_heat / game_.gun_cooling_rate, 1.0);
  std::optional<int> best;
  double best_worth = 0;
  for (int bin = 0; bin < bins; ++bin) {
    const double direction = bin / bins_a_degree;
    if (gain[bin] <= best_worth || !line_of_fire.is_clear(direction)) continue;
    const double turns =
        std::abs(relative_angle(direction - self.gun_direction)) / rules::max_gun_turn_rate;
    const double worth = gain[bin] * std::pow(settings_[melee_delay_discount],
                                              std::max(std::ceil(turns - free_turns), 0.0));
    if (worth <= best_worth) continue;
    best = bin;
    best_worth = worth;
  }
  if (!best) return std::nullopt;
  const auto likeliest =
      std::ranges::max_element(chances, {}, [&](const Chances& of) { return of[*best]; });
  const Track& target = *targets[static_cast<std::size_t>(likeliest - chances.begin())];
  return Choice{*best / bins_a_degree, shot.power, target.id,
                distance(shot.muzzle, target.position), (*likeliest)[*best]};
}

}  // namespace epicycle

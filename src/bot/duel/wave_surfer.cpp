#include "bot/duel/wave_surfer.hpp"

#include <algorithm>

#include "api/game/damage.hpp"
#include "bot/movement/planner.hpp"

namespace epicycle {
namespace {

const Setting<double> surf_caution(
    "surf.caution", 0.3, {0, 10},
    "How much keeping distance and room counts in a duel, beside dodging the bullets in the air. "
    "At 1 it counts as much as one more enemy shot. Raise it if the bot gets cornered, and lower "
    "it if it drives into bullets to get away.",
    Tag::everyday);

const Setting<double> surf_retreat(
    "surf.retreat", 0.6, {0, 3},
    "How steeply a surfing path leans away from an enemy that is nearer than "
    "`movement.preferred_distance`. At 0 it only circles.");

const Setting<double> surf_ram_retreat(
    "surf.ram_retreat", 2, {0, 5},
    "How steeply a surfing path leans away from an enemy that drives at us. At 0 it only circles.",
    Tag::anti_ram);

const Setting<double> surf_ram_caution(
    "surf.ram_caution", 3, {0, 100},
    "How much keeping distance and room counts against an enemy that drives at us. At 1 it counts "
    "as much as one more enemy shot.",
    Tag::anti_ram);

const Setting<int> surf_replan_turns(
    "surf.replan_turns", 8, {1, 20},
    "Turns for which a plan is followed while nothing new is learned.");

const Setting<double> surf_least_chance("surf.least_chance", 0.01, {0, 0.5},
                                        "The hit rate that even an enemy which has never hit us is "
                                        "given, so that position always counts.");

const Setting<double> surf_wall_zone(
    "surf.wall_zone", 150, {10, 500},
    "Distance from a wall over which `surf.wall_cost` and `surf.corner_cost` fade to nothing.");

const Setting<double> surf_wall_cost("surf.wall_cost", 0.1, {0, 5},
                                     "The fraction by which we expect to be hit more often at a "
                                     "wall, where there is less room to dodge.");

const Setting<double> surf_corner_cost("surf.corner_cost", 0.5, {0, 10},
                                       "The fraction by which we expect to be hit more often in a "
                                       "corner, on top of `surf.wall_cost` for each of its walls.");

const Setting<int> surf_kept_plans(
    "surf.kept_plans", 64, {1, 500},
    "Paths that the gun may choose among when it prices a bullet's shadow.");

// Returns how many times as often as in the open we expect to be hit at `position`, since walls
// leave less room to dodge.
double confinement(const Settings& settings, const Field& field, Vec2 position) {
  const auto closeness = [&](double at, double size) {
    return std::max(0.0,
                    1 - (std::min(at, size - at) - rules::bot_radius) / settings[surf_wall_zone]);
  };
  const double x = closeness(position.x, field.width);
  const double y = closeness(position.y, field.height);
  return 1 + settings[surf_wall_cost] * (x + y) + settings[surf_corner_cost] * x * y;
}

}  // namespace

void WaveSurfer::forget_plans() {
  weighted_waves_.clear();
  plans_.clear();
}

Intent WaveSurfer::drive(const Tick& tick, bool needs_alternatives) {
  const bool is_fleeing = duel_.is_enemy_ramming();
  const bool is_off_course = distance(tick.self.position, expected_) > 0.01;
  const bool is_plan_due = plans_.empty() || is_off_course || tick.turn >= replan_turn_ ||
                           is_fleeing || (needs_alternatives && !has_alternatives_);
  if (is_plan_due) centre_ = duel_.enemy().motion().position;
  const double retreat = settings_[is_fleeing ? surf_ram_retreat : surf_retreat];
  const Field& field = duel_.game().field;
  pilots_ = {{settings_, field, centre_, 1, retreat}, {settings_, field, centre_, -1, retreat}};
  if (is_plan_due) replan(tick, needs_alternatives);

  const Leg& leg = plan_.legs.front();
  Intent intent = pilots_[leg.pilot].intent(PredictedBot::of(tick), leg.drives_on(tick.turn));
  expected_ = rules::drive(tick.self, intent.target_speed, 0).position;
  return intent;
}

void WaveSurfer::replan(const Tick& tick, bool with_alternatives) {
  weigh_waves(tick);

  // This is what the waves that have yet to be fired would cost us in the open, at the preferred
  // distance.
  const double preferred_distance = settings_[movement_preferred_distance];
  const double power = duel_.enemy().last_power();
  const double chance = duel_.record().enemy_hit_rate.chance(preferred_distance, power);
  const double caution = settings_[duel_.is_enemy_ramming() ? surf_ram_caution : surf_caution];
  const double future_cost =
      caution * cost_of_hit(power) * std::max(chance, settings_[surf_least_chance]);
  const auto position_cost = [&](const PredictedBot& /*from*/, const PredictedBot& to) {
    const double range = std::max(distance(to.position, centre_), 1.0);
    const double nearness = std::max(preferred_distance / range, 1.0);
    return future_cost * nearness * confinement(settings_, duel_.game().field, to.position);
  };

  plans_ = plan_wave_by_wave(settings_,
                             {PredictedBot::of(tick), pilots_, weighted_waves_, position_cost},
                             with_alternatives ? settings_[surf_kept_plans] : 1);
  has_alternatives_ = with_alternatives;
  plan_ = plans_.front();
  plan_turn_ = tick.turn;
  replan_turn_ = std::min(tick.turn + settings_[surf_replan_turns], plan_.legs.front().end_turn);
}

void WaveSurfer::weigh_waves(const Tick& tick) {
  weighted_waves_.clear();
  for (const EnemyWave& enemy_wave : waves_.all()) {
    weighted_waves_.push_back(
        {&enemy_wave, discounted_hit_cost(settings_[surf_horizon], enemy_wave.wave, tick)});
  }
  std::ranges::sort(weighted_waves_, {}, [&](const WeightedWave& weighted) {
    return weighted.enemy_wave->wave.turns_to(tick.self.position, tick.turn);
  });
  weighted_waves_.resize(std::min(weighted_waves_.size(), max_legs));
}

Route WaveSurfer::route(const Tick& tick) const {
  return route_of(plan_, pilots_, PredictedBot::of(tick));
}

Vec2 WaveSurfer::position_on(const Tick& tick, int turn) const {
  return follow(plan_, pilots_, PredictedBot::of(tick), turn).position;
}

Vec2 WaveSurfer::destination(Vec2 position) const {
  if (weighted_waves_.empty()) return position;
  const Wave& wave = weighted_waves_.back().enemy_wave->wave;
  const FactorRange covered = plan_.covered[weighted_waves_.size() - 1];
  if (covered.empty()) return position;
  return wave.source +
         unit_vector(wave.direction_at(covered.middle())) * distance(wave.source, position);
}

AlternativePlans WaveSurfer::alternatives_until(int turn) const {
  AlternativePlans alternatives{duel_.game().field, weighted_waves_, {}};
  alternatives.plans.reserve(plans_.size());
  for (const Plan& plan : plans_) {
    bool agrees = true;
    for (int when = plan_turn_; when < turn && agrees; ++when) {
      const Leg& ours = plan_.leg_on(when);
      const Leg& its = plan.leg_on(when);
      agrees = its.drives_on(when) == ours.drives_on(when) &&
               (its.pilot == ours.pilot || !ours.drives_on(when));
    }
    if (agrees) alternatives.plans.push_back(&plan);
  }
  return alternatives;
}

void WaveSurfer::take_best_plan_behind(const BulletPath& bullet) {
  plan_ = alternatives_until(bullet.turn).best_behind(bullet);
  // Once the bullet has left, its shadows call for a new plan anyway.
  replan_turn_ = std::min(bullet.turn + 1, plan_.legs.front().end_turn);
}

}  // namespace epicycle

#include "bot/movement/wave_surfer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace epicycle {
namespace {

// Bullets hit more often where the walls leave less room to dodge.
double confinement(const SurfSettings& settings, const Field& field, Vec2 position) {
  const auto closeness = [&](double at, double size) {
    return std::max(0.0, 1 - (std::min(at, size - at) - rules::bot_radius) / settings.wall_zone);
  };
  const double x = closeness(position.x, field.width);
  const double y = closeness(position.y, field.height);
  return 1 + settings.wall_cost * (x + y) + settings.corner_cost * x * y;
}

}  // namespace

void WaveSurfer::observe(const Tick& tick, bool has_danger_changed) {
  const bool off_course = distance(tick.self.position, expected_) > 0.01;
  if (has_danger_changed || off_course) {
    hazards_.clear();
    plans_.clear();
  }
}

Intent WaveSurfer::drive(const Scene& scene) {
  const Tick& tick = scene.tick;
  const bool needs_choices = std::exchange(needs_choices_, false);
  const bool is_plan_due = plans_.empty() || tick.turn >= replan_turn_ || is_fleeing_ ||
                           (needs_choices && !has_choices_);
  if (is_plan_due) centre_ = duel_.enemy().motion().position;
  const double retreat = is_fleeing_ ? settings_.ram_retreat : settings_.retreat;
  pilots_ = {{movement_, scene.field, centre_, 1, retreat},
             {movement_, scene.field, centre_, -1, retreat}};
  if (is_plan_due) replan(scene, needs_choices);

  const Leg& leg = plan_.legs.front();
  Intent intent = pilots_[leg.pilot].intent(PredictedBot::of(tick), leg.drives_on(tick.turn));
  expected_ = rules::drive(tick.self, intent.target_speed, 0).position;
  return intent;
}

void WaveSurfer::replan(const Scene& scene, bool with_choices) {
  const Tick& tick = scene.tick;
  rank_hazards(tick);
  const double power = duel_.enemy().last_power();
  const double chance = duel_.record().enemy_hit_rate.chance(movement_.preferred_distance, power);
  const double caution = is_fleeing_ ? settings_.ram_caution : settings_.caution;
  // What the waves not yet fired would cost us in the open, at the preferred distance.
  const double future_stake =
      caution * cost_of_hit(power) * std::max(chance, settings_.least_chance);
  const auto position_cost = [&](const PredictedBot& /*from*/, const PredictedBot& to) {
    const double range = std::max(distance(to.position, centre_), 1.0);
    const double nearness = std::max(movement_.preferred_distance / range, 1.0);
    return future_stake * nearness * confinement(settings_, scene.field, to.position);
  };
  plans_ = plan_wave_by_wave(settings_, {PredictedBot::of(tick), pilots_, hazards_, position_cost},
                             with_choices ? settings_.kept_plans : 1);
  has_choices_ = with_choices;
  plan_ = plans_.front();
  plan_turn_ = tick.turn;
  replan_turn_ = std::min(tick.turn + settings_.replan_turns, plan_.legs.front().end_turn);
}

void WaveSurfer::rank_hazards(const Tick& tick) {
  const auto turns_left = [&](const Hazard& hazard) {
    return hazard.threat->wave.turns_to(tick.self.position, tick.turn);
  };
  hazards_.clear();
  for (const EnemyWave& threat : waves_.all()) {
    hazards_.push_back({&threat, stake_of(settings_.horizon, threat.wave, tick)});
  }
  std::ranges::sort(hazards_, {}, turns_left);
  hazards_.resize(std::min(hazards_.size(), max_legs));
}

Route WaveSurfer::route(const Scene& scene) const {
  const Tick& tick = scene.tick;
  if (plans_.empty()) return Route::standing(tick.self.position);
  return route_of(plan_, pilots_, PredictedBot::of(tick));
}

Vec2 WaveSurfer::destination(Vec2 position) const {
  if (hazards_.empty()) return position;
  const Wave& wave = hazards_.back().threat->wave;
  const Span span = plan_.spans[hazards_.size() - 1];
  if (span.empty()) return position;
  return wave.source +
         unit_vector(wave.direction_at(span.middle())) * distance(wave.source, position);
}

Vec2 WaveSurfer::position_on(const Tick& tick, int turn) const {
  return follow(plan_, pilots_, PredictedBot::of(tick), turn).position;
}

Shelter WaveSurfer::shelter(int turn) const {
  Shelter shelter{duel_.game().field, hazards_, {}};
  shelter.plans.reserve(plans_.size());
  for (const Plan& plan : plans_) {
    bool agrees = true;
    for (int when = plan_turn_; when < turn && agrees; ++when) {
      const Leg& ours = plan_.leg_on(when);
      const Leg& its = plan.leg_on(when);
      agrees = its.drives_on(when) == ours.drives_on(when) &&
               (its.pilot == ours.pilot || !ours.drives_on(when));
    }
    if (agrees) shelter.plans.push_back(&plan);
  }
  return shelter;
}

void WaveSurfer::expect(const Flight& flight) {
  plan_ = shelter(flight.turn).best_plan(flight);
  // The shot will call for a new plan anyway.
  replan_turn_ = std::min(flight.turn + 1, plan_.legs.front().end_turn);
}

}  // namespace epicycle

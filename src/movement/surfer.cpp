#include "movement/surfer.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

// An enemy that has never hit us still might, so position always counts for something.
constexpr double least_chance = 0.01;

}  // namespace

void Surfer::observe(const Duel& duel, const Tick& tick) {
  const bool off_course = distance(tick.self.position, expected_) > 0.01;
  if (threats_.update(duel, tick) || off_course) {
    hazards_.clear();
    plans_.clear();
  }
}

Intent Surfer::drive(const Duel& duel, const Tick& tick, bool pursued) {
  const BotState& self = tick.self;
  const bool replan = plans_.empty() || tick.turn >= replan_turn_ || pursued;
  if (replan) centre_ = duel.enemy().position;
  const Rover rover = Rover::of(tick);
  const Pilot pilot(movement_, duel.game().field, centre_,
                    pursued ? settings_.ram_retreat : settings_.retreat);

  if (replan) {
    rank_hazards(tick);
    const double power = duel.incoming().power();
    const double chance = duel.enemy_hit_rate().chance(movement_.preferred_distance, power);
    const double caution = pursued ? settings_.ram_caution : settings_.caution;
    const double future_stake = caution * swing(power) * std::max(chance, least_chance);
    plans_ =
        plan_paths({settings_, duel.game().field, centre_, pilot, rover, hazards_, future_stake});
    replan_turn_ =
        std::min(tick.turn + settings_.replan_turns, plans_.front().legs.front().end_turn);
  }
  Intent intent = pilot.intent(rover, plans_.front().legs.front().move_at(tick.turn));
  expected_ = rules::drive(self, intent.target_speed, 0).position;
  return intent;
}

void Surfer::rank_hazards(const Tick& tick) {
  const auto turns_left = [&](const Hazard& hazard) {
    return hazard.threat->wave.turns_to(tick.self.position, tick.turn);
  };
  hazards_.clear();
  for (const Threat& threat : threats_.all()) {
    hazards_.push_back({&threat, stake_of(settings_, threat.wave, tick)});
  }
  std::ranges::sort(hazards_, {}, turns_left);
  hazards_.resize(std::min(hazards_.size(), max_planned_waves));
}

Vec2 Surfer::destination(Vec2 position) const {
  if (hazards_.empty()) return position;
  const Wave& wave = hazards_.back().threat->wave;
  const Span span = plans_.front().spans[hazards_.size() - 1];
  if (span.empty()) return position;
  return wave.source +
         unit_vector(wave.direction_at(span.middle())) * distance(wave.source, position);
}

double Surfer::shelter(const Field& field, const Flight& flight) const {
  std::array<Span, max_planned_waves> shadows;
  for (std::size_t i = 0; i < hazards_.size(); ++i) {
    shadows[i] = cast_shadow(field, hazards_[i].threat->wave, flight, 0).span;
  }
  double saving = 0;
  for (const Plan& plan : plans_) {
    double cost = plan.cost;
    for (std::size_t i = 0; i < hazards_.size(); ++i) {
      const Span covered = plan.spans[i] & shadows[i];
      if (!covered.empty()) cost -= hazards_[i].stake * hazards_[i].threat->chance(covered);
    }
    saving = std::max(saving, plans_.front().cost - cost);
  }
  return saving;
}

}  // namespace epicycle

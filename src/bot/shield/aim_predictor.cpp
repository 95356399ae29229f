#include "bot/shield/aim_predictor.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

const Setting<double> shield_aim_tolerance(
    "shield.aim_tolerance", 0.001, {0.0001, 0.1},
    "Degrees within which a guess at the enemy's aim counts as right.");

const Setting<double> shield_aim_retention(
    "shield.aim_retention", 0.85, {0.5, 1},
    "The fraction of the record of a guess at the enemy's aim that outlasts each bullet.");

// An offset that has been seen once may be chance, so it starts behind any guess that was right.
constexpr double first_score = 0.6;
constexpr double least_score = 0.05;

}  // namespace

AimPredictor::AimInputs AimPredictor::inputs(const Enemy& enemy, const Wave& wave) {
  const History& path = enemy.outgoing().history();
  const Moment& aiming = path.at(wave.turn - 1);
  const Moment& firing = path.at(wave.turn);
  const Moment& us = enemy.incoming().history().at(wave.turn - 1);
  const auto from = [&](Vec2 point) { return direction_of(us.position - point); };
  const double one_across = to_degrees(1 / std::max(distance(us.position, aiming.position), 1.0));
  return {{
              from(aiming.position),
              from(firing.position),
              // A gun may aim from where it expects to be: on its course, or after turning first as
              // classic bots do.
              from(aiming.position + unit_vector(aiming.direction) * aiming.speed),
              from(aiming.position + unit_vector(firing.direction) * firing.speed),
              // A gun may be carried along by the body's turn.
              from(aiming.position) + firing.turn_rate,
          },
          {
              1,                                  // An offset may be a fixed angle,
              us.side,                            // an angle to the side that we last moved to,
              std::abs(wave.degrees_per_factor),  // a fraction of the escape angle,
              wave.degrees_per_factor,            // a guess factor,
              one_across * us.side,  // or a distance to the side that we last moved to.
          }};
}

AimPredictor::AimPredictor(const Settings& settings) : settings_(settings) {
  for (std::size_t rule = 0; rule < AimInputs{}.bearings.size(); ++rule) guesses_.push_back({rule});
}

double AimPredictor::predict(const AimInputs& inputs) const {
  return std::ranges::max_element(guesses_, {}, &Guess::score)->direction(inputs);
}

void AimPredictor::confirm(const AimInputs& inputs, double direction) {
  bool is_explained = false;
  for (Guess& guess : guesses_) {
    const bool is_right = gives(guess, inputs, direction);
    guess.score = guess.score * settings_[shield_aim_retention] + (is_right ? 1 : 0);
    is_explained = is_explained || is_right;
  }
  std::erase_if(guesses_,
                [](const Guess& guess) { return guess.offset != 0 && guess.score < least_score; });
  if (is_explained) return;
  for (std::size_t rule = 0; rule < inputs.bearings.size(); ++rule) {
    const double offset = relative_angle(direction - inputs.bearings[rule]);
    for (std::size_t unit = 0; unit < inputs.units.size(); ++unit) {
      guesses_.push_back({rule, unit, offset / inputs.units[unit], first_score});
    }
  }
}

bool AimPredictor::gives(const Guess& guess, const AimInputs& inputs, double direction) const {
  return std::abs(relative_angle(guess.direction(inputs) - direction)) <
         settings_[shield_aim_tolerance];
}

}  // namespace epicycle

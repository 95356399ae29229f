#include "bot/shield/aim_predictor.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

// An offset that has been seen once may be chance, so it starts behind any guess that was right.
constexpr double first_record = 0.6;
constexpr double least_record = 0.05;

}  // namespace

AimPredictor::Clues AimPredictor::clues(const Enemy& enemy, const Wave& wave) {
  const History& path = enemy.outgoing().history();
  const Moment& aiming = path.at(wave.turn - 1);
  const Moment& firing = path.at(wave.turn);
  const Moment& us = enemy.incoming().history().at(wave.turn - 1);
  const auto from = [&](Vec2 point) { return direction_of(us.position - point); };
  const double one_across = to_degrees(1 / std::max(distance(us.position, aiming.position), 1.0));
  return {{
              from(aiming.position),
              from(firing.position),
              // From where it guessed that it would be: on its course, or turning first as classic
              // bots do.
              from(aiming.position + unit_vector(aiming.direction) * aiming.speed),
              from(aiming.position + unit_vector(firing.direction) * firing.speed),
              // With a gun that the body's turn carries along.
              from(aiming.position) + firing.turn_rate,
          },
          {1, us.side, std::abs(wave.unit), wave.unit, one_across * us.side}};
}

AimPredictor::AimPredictor(const ShieldSettings& settings) : settings_(settings) {
  for (std::size_t rule = 0; rule < Clues{}.bearings.size(); ++rule) guesses_.push_back({rule});
}

double AimPredictor::predict(const Clues& clues) const {
  return std::ranges::max_element(guesses_, {}, &Guess::record)->direction(clues);
}

void AimPredictor::confirm(const Clues& clues, double direction) {
  bool is_explained = false;
  for (Guess& guess : guesses_) {
    const bool is_right = gives(guess, clues, direction);
    guess.record = guess.record * settings_.aim_retention + (is_right ? 1 : 0);
    is_explained = is_explained || is_right;
  }
  std::erase_if(guesses_, [](const Guess& guess) {
    return guess.offset != 0 && guess.record < least_record;
  });
  if (is_explained) return;
  for (std::size_t rule = 0; rule < clues.bearings.size(); ++rule) {
    const double offset = relative_angle(direction - clues.bearings[rule]);
    for (std::size_t unit = 0; unit < clues.units.size(); ++unit) {
      guesses_.push_back({rule, unit, offset / clues.units[unit], first_record});
    }
  }
}

bool AimPredictor::gives(const Guess& guess, const Clues& clues, double direction) const {
  return std::abs(relative_angle(guess.direction(clues) - direction)) < settings_.aim_tolerance;
}

}  // namespace epicycle

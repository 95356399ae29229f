#include "bot/duel/shot_choice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace epicycle {
namespace {

const Setting<double> gun_late_discount(
    "gun.late_discount", 0.8, {0.1, 1},
    "The fraction of its worth that a shot keeps if the gun cannot turn to it in time, so that it "
    "must be chosen again.",
    Tag::virtual_guns);

const Setting<double> gun_peak_bias(
    "gun.peak_bias", 1.01, {1, 2},
    "The worth of the angle that is likeliest to hit is multiplied by this, so that it wins over "
    "neighbouring angles that look just as good.",
    Tag::virtual_guns);

const Setting<double> gun_waiting_discount("gun.waiting_discount", 0.93, {0.5, 1},
                                           "The fraction of its worth that a shot keeps for each "
                                           "turn that it waits for a better bullet shadow.",
                                           Tag::virtual_guns);

const Setting<double> gun_power_step("gun.power_step", 0.2, {0.01, 1},
                                     "A shot may be made weaker by this much power, or by twice "
                                     "this, if that casts a better bullet shadow.",
                                     Tag::virtual_guns);

// The first angle is the likeliest hit, and the others are spread evenly from guess factor -1 to 1.
constexpr std::size_t angle_count = 64;

struct Angle {
  double factor;
  Vec2 heading;
  double hit_chance;
  /// How many degrees the gun would have to turn.
  double swing;
};

std::array<Angle, angle_count> angles_of(const Settings& settings, const ShotProblem& problem) {
  const LoggedWave& wave = problem.wave;
  const double peak = problem.belief.peak();
  const double gun = wave.factor_along(problem.gun_direction);
  const auto angle_at = [&](double factor, Vec2 heading) {
    // A gun's beliefs are sharper than its results.
    const float part =
        std::max(problem.belief[bin_of(factor)], 0.0F) / problem.belief[bin_of(peak)];
    return Angle{factor, heading, problem.hit_chance * std::sqrt(part),
                 std::abs((factor - gun) * wave.degrees_per_factor)};
  };
  std::array<Angle, angle_count> angles{
      angle_at(peak, rotated(wave.axis, unit_vector(peak * wave.degrees_per_factor)))};
  angles.front().hit_chance *= settings[gun_peak_bias];
  constexpr double step = 2.0 / (angle_count - 2);
  const Vec2 turn = unit_vector(step * wave.degrees_per_factor);
  Vec2 heading = rotated(wave.axis, unit_vector(-wave.degrees_per_factor));
  for (std::size_t i = 1; i < angle_count; ++i, heading = rotated(heading, turn)) {
    angles[i] = angle_at(static_cast<double>(i - 1) * step - 1, heading);
  }
  return angles;
}

// Stronger shots are not tried. One of them costs little, but shot after shot they would spend the
// lead in energy that the choice of power has counted on.
std::vector<double> powers_to_try(const Settings& settings, const ShotProblem& problem) {
  std::vector<double> tried{problem.wave.power};
  if (problem.would_kill) return tried;
  for (const int steps : {1, 2}) {
    const double power = problem.wave.power - steps * settings[gun_power_step];
    if (power >= rules::min_power) tried.push_back(power);
  }
  return tried;
}

}  // namespace

ShotChoice choose_shot(const Settings& settings, const ShotProblem& problem) {
  const LoggedWave& wave = problem.wave;
  const std::array<Angle, angle_count> angles = angles_of(settings, problem);
  const std::vector<double> tried = powers_to_try(settings, problem);
  std::vector<Vec2> velocities;
  velocities.reserve(tried.size() * angle_count);
  for (const double power : tried) {
    for (const Angle& angle : angles)
      velocities.push_back(angle.heading * rules::bullet_speed(power));
  }

  const double shadow_price = settings[gun_shadow_weight] * problem.shadow_price;
  ShotChoice best{wave.turn, angles.front().factor, wave.power};
  double best_worth = 0;
  double peak_worth = 0;
  double discount = 1;
  for (int wait = 0; wait <= problem.spare_turns;
       ++wait, discount *= settings[gun_waiting_discount]) {
    const int turn = wave.turn + wait;
    const std::vector<float> savings = problem.shadow_savings(turn, velocities);
    const float* saving = savings.data();
    for (const double power : tried) {
      // A faster bullet leaves its target less room.
      const double hit_price =
          problem.prices.our_hit(power) * rules::bullet_speed(power) / wave.speed;
      const double energy_saved = problem.prices.our_energy * (wave.power - power);
      const auto full_worth = [&](const Angle& angle, float saved) {
        return angle.hit_chance * hit_price + shadow_price * saved + energy_saved;
      };
      peak_worth = std::max(peak_worth, discount * full_worth(angles.front(), *saving));
      for (const Angle& angle : angles) {
        const bool is_late = angle.swing > rules::max_gun_turn_rate * (wait + 1);
        const double worth =
            discount * (is_late ? settings[gun_late_discount] : 1) * full_worth(angle, *saving++);
        if (worth <= best_worth) continue;
        best = {turn, angle.factor, power};
        best_worth = worth;
      }
    }
  }
  best.is_for_shadow = best_worth > peak_worth;
  return best;
}

}  // namespace epicycle

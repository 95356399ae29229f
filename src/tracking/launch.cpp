#include "tracking/launch.hpp"

#include <algorithm>
#include <cmath>

#include "tracking/escape.hpp"

namespace epicycle {
namespace {

// Guess factors are rescaled by the reach, so it must not vanish for a bot that is pinned.
constexpr double least_reach = 0.1;

double distance_to_wall(const Field& field, Vec2 position, Vec2 course) {
  const auto along = [](double at, double rate, double size) {
    const double room = rate > 0 ? size - rules::bot_radius - at : at - rules::bot_radius;
    return room / std::max(std::abs(rate), 1e-9);
  };
  return std::min(along(position.x, course.x, field.width),
                  along(position.y, course.y, field.height));
}

// Sets the wave's reach and the features that the walls decide.
void measure_room(const Field& field, const Moment& target, double flight, Wave& wave) {
  const auto reach = [&](double way, Feature room) {
    const double pace = distance_in(flight, way * std::abs(target.speed)) / flight;
    const double angle =
        escape_angle(field, wave.source, target.position, wave.speed, pace, way * target.side);
    wave.features.set(room, angle / std::max(open_escape_angle(wave.speed, pace), 1e-9));
    return way * std::max(angle / std::abs(wave.unit), least_reach);
  };
  wave.reach = {reach(-1, Feature::room_behind), reach(1, Feature::room_ahead)};

  const Vec2 course = unit_vector(target.direction) * target.gear;
  const double run = rules::max_speed * flight * 1.5;
  wave.features.set(Feature::wall_ahead, distance_to_wall(field, target.position, course) / run);
  wave.features.set(Feature::wall_behind, distance_to_wall(field, target.position, -course) / run);
}

void describe_motion(const History& history, const Moment& target, double flight, Wave& wave) {
  Features& features = wave.features;
  const Vec2 course = unit_vector(target.direction) * target.gear;
  const double speed = std::abs(target.speed);
  const double speed_before = std::abs(history.at(target.turn - 1).speed);
  features.set(Feature::speed, speed / rules::max_speed);
  features.set(Feature::lateral_speed,
               std::abs(cross(wave.axis, course)) * speed / rules::max_speed);
  features.set(Feature::approach, (1 - dot(wave.axis, course)) / 2);
  features.set(Feature::speed_gain, (speed - speed_before + 2) / 3);
  features.set(Feature::previous_speed, speed_before / rules::max_speed);
  features.set(Feature::turn_rate, 0.5 + target.turn_rate * target.side / 20);

  const auto since = [&](int turn) { return (target.turn - turn) / (2 * flight); };
  features.set(Feature::since_reversal, since(target.reversal_turn));
  features.set(Feature::since_slowing, since(target.slowing_turn));
  features.set(Feature::since_speed_change, since(target.speed_change_turn));

  const auto travel = [&](int turns) {
    const Vec2 moved = target.position - history.at(target.turn - turns).position;
    return 0.5 + target.side * cross(wave.axis, moved) / (2 * rules::max_speed * turns);
  };
  features.set(Feature::travel_8, travel(8));
  features.set(Feature::travel_20, travel(20));
  features.set(Feature::travel_45, travel(45));

  features.set(Feature::current_factor, 0.5 + target.wave_factor * target.side / 2);
  features.set(Feature::current_impact, target.wave_turns / 30);
}

}  // namespace

Wave launch_wave(const Field& field, const History& target, const Shot& shot) {
  const Moment& seen = target.at(shot.turn - 1);
  const double speed = rules::bullet_speed(shot.power);
  Wave wave{.source = shot.muzzle,
            .turn = shot.turn,
            .power = shot.power,
            .speed = speed,
            .axis = unit_towards(shot.muzzle, seen.position),
            .range = std::max(distance(shot.muzzle, seen.position), rules::bot_radius),
            .unit = seen.side * open_escape_angle(speed)};
  const double flight = std::max(wave.range / speed, 1.0);
  wave.features.set(Feature::flight_time, flight / 80);
  wave.features.set(Feature::power, shot.power / rules::max_power);
  measure_room(field, seen, flight, wave);
  describe_motion(target, seen, flight, wave);
  return wave;
}

}  // namespace epicycle

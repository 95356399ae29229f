// Features describe the situation in which a shot is aimed, so that a model can find earlier waves
// that were like it. Our guns and our movement use the same ones.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "bot/tracking/escape.hpp"
#include "bot/tracking/history.hpp"

namespace epicycle {

/// What a feature's formula may go by. All of it describes the wave's target when the shot was
/// aimed.
struct FeatureInputs {
  const Field& field;
  const History& history;
  const Moment& now;
  /// The unit vector from the shooter to the target.
  Vec2 axis;
  /// The unit vector along the target's body, in the gear that it last drove in.
  Vec2 course;
  double power;
  /// The bullet's turns of flight.
  double flight;
  /// The fraction of the open field's escape angle that the walls leave, ahead and behind.
  double room_ahead;
  double room_behind;

  const Moment& before(int turns) const { return history.at(now.turn - turns); }
  double speed(int turns_ago = 0) const { return std::abs(before(turns_ago).speed); }
  double since(int turn) const { return (now.turn - turn) / (2 * flight); }
  double wall(Vec2 way) const {
    return distance_to_wall(field, now.position, way) / (rules::max_speed * flight * 1.5);
  }
  /// Returns how far the target moved across the line of fire on one turn.
  double lateral(int turns_ago) const {
    return cross(axis, before(turns_ago).position - before(turns_ago + 1).position);
  }
  double travel(int turns) const {
    const Vec2 moved = now.position - before(turns).position;
    return 0.5 + now.side * cross(axis, moved) / (2 * rules::max_speed * turns);
  }
};

struct Feature {
  std::string_view name;
  std::string_view meaning;
  /// The formula's result is cut to the range from 0 to 1.
  double (*formula)(const FeatureInputs&);
};

// "Ahead" is the way that the target last circled the shooter.
// clang-format off
inline constexpr Feature feature_table[] = {
  {"flight_time", "The bullet's turns of flight",
   [](const FeatureInputs& in) { return in.flight / 80; }},
  {"power", "The bullet's power",
   [](const FeatureInputs& in) { return in.power / rules::max_power; }},
  {"speed", "The target's speed",
   [](const FeatureInputs& in) { return in.speed() / rules::max_speed; }},
  {"lateral_speed", "Its speed across the line of fire",
   [](const FeatureInputs& in) { return std::abs(cross(in.axis, in.course)) * in.speed() / rules::max_speed; }},
  {"approach", "How squarely it heads for the shooter",
   [](const FeatureInputs& in) { return (1 - dot(in.axis, in.course)) / 2; }},
  {"speed_gain", "Its acceleration",
   [](const FeatureInputs& in) { return (in.speed() - in.speed(1) + 2) / 3; }},
  {"previous_speed", "Its speed a turn earlier",
   [](const FeatureInputs& in) { return in.speed(1) / rules::max_speed; }},
  {"turn_rate", "Its turn rate, positive the way that it circles",
   [](const FeatureInputs& in) { return 0.5 + in.now.turn_rate * in.now.side / 20; }},
  {"since_reversal", "The time since it reversed, over the flight time",
   [](const FeatureInputs& in) { return in.since(in.now.reversal_turn); }},
  {"since_slowing", "The time since it slowed, over the flight time",
   [](const FeatureInputs& in) { return in.since(in.now.slowing_turn); }},
  {"since_speed_change", "The time since its speed changed, over the flight time",
   [](const FeatureInputs& in) { return in.since(in.now.speed_change_turn); }},
  {"room_ahead", "The part of the escape angle ahead that the walls leave",
   [](const FeatureInputs& in) { return in.room_ahead; }},
  {"room_behind", "The part of the escape angle behind that the walls leave",
   [](const FeatureInputs& in) { return in.room_behind; }},
  {"wall_ahead", "The distance to the wall along its body",
   [](const FeatureInputs& in) { return in.wall(in.course); }},
  {"wall_behind", "The distance to the wall behind it",
   [](const FeatureInputs& in) { return in.wall(-in.course); }},
  {"travel_8", "Its lateral travel over the last 8 turns",
   [](const FeatureInputs& in) { return in.travel(8); }},
  {"travel_20", "Its lateral travel over the last 20 turns",
   [](const FeatureInputs& in) { return in.travel(20); }},
  {"current_factor", "Its guess factor on the real wave that reaches it next",
   [](const FeatureInputs& in) { return 0.5 + in.now.current_factor * in.now.side / 2; }},
  {"current_impact", "How soon the next real wave reaches it",
   [](const FeatureInputs& in) { return in.now.wave_turns / 30; }},
  {"range", "Its distance",
   [](const FeatureInputs& in) { return distance(in.now.position, in.now.shooter) / 900; }},
  {"lateral_gain", "Its acceleration across the line of fire",
   [](const FeatureInputs& in) { return 0.5 + (std::abs(in.lateral(0)) - std::abs(in.lateral(1))) * 0.6; }},
  {"closing_speed", "Its speed towards the shooter",
   [](const FeatureInputs& in) { return 0.5 - dot(in.axis, in.course) * in.speed() / 16; }},
  {"side", "1 if it circles anticlockwise",
   [](const FeatureInputs& in) { return in.now.side; }},
  {"steady_turns", "The turns since its speed changed",
   [](const FeatureInputs& in) { return (in.now.turn - in.now.speed_change_turn) / 40.0; }},
  {"distance_10", "How far it is from where it was 10 turns ago",
   [](const FeatureInputs& in) { return distance(in.now.position, in.before(10).position) / 80; }},
  {"travel_3", "Its lateral travel over the last 3 turns",
   [](const FeatureInputs& in) { return in.travel(3); }},
  {"travel_14", "Its lateral travel over the last 14 turns",
   [](const FeatureInputs& in) { return in.travel(14); }},
  {"travel_30", "Its lateral travel over the last 30 turns",
   [](const FeatureInputs& in) { return in.travel(30); }},
  {"next_factor", "Its guess factor on the real wave after the next",
   [](const FeatureInputs& in) { return 0.5 + in.now.next_factor * in.now.side / 2; }},
  {"last_factor", "Its guess factor on the real wave that passed it last",
   [](const FeatureInputs& in) { return 0.5 + in.now.last_factor * in.now.side / 2; }},
  // The wave log fills these two in, once it knows.
  {"between_shots", "0 for a real shot, and 1 for a wave midway between two",
   [](const FeatureInputs&) { return 0.0; }},
  {"revealed", "1 if a bullet fired about then hit the target or its bullet, as a surfer would notice",
   [](const FeatureInputs&) { return 0.0; }},
};
// clang-format on

inline constexpr std::size_t feature_count = std::size(feature_table);
static_assert(feature_count <= 64, "FeatureSet, FittedModel and the search have room for no more");

/// Returns a feature's index in the table. A wrong name does not compile.
consteval std::size_t feature(std::string_view name) {
  std::size_t index = 0;
  while (feature_table[index].name != name) ++index;
  return index;
}

/// The value of each feature on one wave, in steps of 1/255.
struct Features {
  static constexpr int top_byte = 255;

  void set(std::size_t index, double value) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never below 0, and std::lround is slow.
    bytes[index] = static_cast<std::uint8_t>(std::clamp(value, 0.0, 1.0) * top_byte + 0.5);
  }
  double operator[](std::size_t index) const { return 1.0 * bytes[index] / top_byte; }

  std::array<std::uint8_t, feature_count> bytes{};
};

/// A subset of the features, with a bit for each.
struct FeatureSet {
  std::uint64_t bits;

  constexpr bool contains(std::size_t index) const { return (bits >> index & 1) != 0; }
};

inline constexpr FeatureSet no_features{0};
inline constexpr FeatureSet all_features{~std::uint64_t{0}};

consteval FeatureSet only(std::initializer_list<std::string_view> names) {
  FeatureSet set = no_features;
  for (const std::string_view name : names) set.bits |= std::uint64_t{1} << feature(name);
  return set;
}

consteval FeatureSet all_but(std::initializer_list<std::string_view> names) {
  return {~only(names).bits};
}

}  // namespace epicycle

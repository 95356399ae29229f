#include "bot/waves/wave.hpp"

#include <cstddef>
#include <utility>

namespace epicycle {
namespace {

// Guess factors are rescaled by the reach, so it must not vanish for a bot that is pinned.
constexpr double least_reach = 0.1;

struct Escape {
  /// The furthest guess factor that the target can get to.
  double reach;
  /// The fraction of the target's escape angle in the open that the walls leave.
  double room;
};

// `way` is 1 for ahead, and -1 for behind.
Escape escape_of(const Field& field, const Moment& target, const Wave& wave, double flight,
                 double way) {
  const double pace = generic::distance_in(flight, way * std::abs(target.speed)) / flight;
  const double angle =
      escape_angle(field, wave.source, target.position, wave.speed, pace, way * target.side);
  return {way * std::max(angle / std::abs(wave.degrees_per_factor), least_reach),
          angle / std::max(open_escape_angle(wave.speed, pace), 1e-9)};
}

// The loop over the features is unrolled at compile time, so that the formulas are inlined.
template <std::size_t... Index>
Features features_of(const FeatureInputs& inputs, std::index_sequence<Index...> /*all*/) {
  Features features{};
  (features.set(Index, feature_table[Index].formula(inputs)), ...);
  return features;
}

}  // namespace

LoggedWave launch_wave(const Field& field, const History& target, const Shot& shot) {
  const Moment& seen = target.at(shot.turn - 1);
  LoggedWave wave{make_wave(shot, seen.position, seen.side)};
  const double flight = std::max(wave.range / wave.speed, 1.0);
  const Escape ahead = escape_of(field, seen, wave, flight, 1);
  const Escape behind = escape_of(field, seen, wave, flight, -1);
  wave.reach = {behind.reach, ahead.reach};
  wave.features =
      features_of({field, target, seen, wave.axis, unit_vector(seen.direction) * seen.gear,
                   shot.power, flight, ahead.room, behind.room},
                  std::make_index_sequence<feature_count>());
  return wave;
}

Shadow cast_shadow(const Field& field, const Wave& wave, const BulletPath& bullet, int from) {
  // Both bullets must be flying, so the rule's turn 0 is the last before they can cross.
  const int start = std::max({from - 1, bullet.turn, wave.turn});
  const auto shadow =
      generic::cast_shadow(field, front_of(wave, start), bullet.position(start), bullet.velocity);
  if (!shadow.exists) return {};
  return {{shadow.low, shadow.high}, start + static_cast<int>(shadow.turn)};
}

}  // namespace epicycle

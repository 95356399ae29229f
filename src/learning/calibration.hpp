#pragma once

#include <array>
#include <cstddef>

#include "learning/knn_weights.hpp"

namespace epicycle {

/// The ways in which an enemy's gun is modelled.
enum class DangerModel : std::size_t {
  // Guns simple enough to simulate.
  random,
  head_on,
  fire_assist,
  linear,
  walled_linear,
  circular,
  mean_velocity,
  /// A circular gun that goes by a spinning radar.
  stale_circular,
  // Where its bullets went on similar waves.
  coarse_bullets,
  fine_bullets,
  recent_bullets,
  // Where we went on similar waves, which is where a learning gun aims. Dodging that flattens our
  // profile.
  all_visits,
  real_visits,
  recent_visits,
  count
};

inline constexpr auto danger_model_count = static_cast<std::size_t>(DangerModel::count);

/// The numbers that are fitted to recorded waves, and not set by hand.
struct Calibration {
  KnnWeights main_gun;
  KnnWeights anti_surfer_gun;
  KnnWeights coarse_bullets;
  KnnWeights fine_bullets;
  KnnWeights recent_bullets;
  KnnWeights all_visits;
  KnnWeights real_visits;
  KnnWeights recent_visits;
  std::array<double, danger_model_count> danger_priors{};
};

/// The shipped numbers, which `scripts/fit` writes.
const Calibration& fitted_calibration();

}  // namespace epicycle

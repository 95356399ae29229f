#pragma once

#include "bot/movement/movement.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {

/// The textbook movement: circles an enemy at the preferred distance and reverses at random.
class Orbit final : public Movement {
 public:
  explicit Orbit(const MovementSettings& settings)
      : settings_(settings), full_lean_(unit_vector(settings.max_tilt).y) {}

  Intent drive(const Scene& scene) override;

 private:
  MovementSettings settings_;
  /// The sine of the greatest tilt.
  double full_lean_;
  /// 1 is anticlockwise.
  double side_ = 1;
  /// What we last collided with, and until when we back away from it.
  Vec2 obstacle_;
  int clear_until_ = 0;
};

}  // namespace epicycle

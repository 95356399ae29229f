#pragma once

#include "epicycle/intent.hpp"
#include "game/random.hpp"
#include "settings/settings.hpp"

namespace epicycle {

/// The textbook movement: circles an enemy at the preferred distance and reverses at random.
class Orbit {
 public:
  Orbit(const MovementSettings& settings, const Field& field)
      : settings_(settings), field_(field), full_lean_(unit_vector(settings.max_tilt).y) {}

  /// The body's part of the intent.
  Intent drive(const Tick& tick, Vec2 enemy, Random& random);

 private:
  MovementSettings settings_;
  Field field_;
  /// The sine of the greatest tilt.
  double full_lean_;
  /// 1 is anticlockwise.
  double side_ = 1;
  /// What we last collided with, and until when we back away from it.
  Vec2 obstacle_;
  int clear_until_ = 0;
};

}  // namespace epicycle

#pragma once

#include "config/settings.hpp"
#include "epicycle/intent.hpp"
#include "game/random.hpp"

namespace epicycle {

/// The textbook movement: circles an enemy at the preferred distance and reverses at random.
class Orbit {
 public:
  Orbit(const MovementSettings& settings, const Field& field)
      : settings_(settings), field_(field) {}

  /// The body's part of the intent.
  Intent drive(const Tick& tick, Vec2 enemy, Random& random);

 private:
  Vec2 course(Vec2 position, Vec2 enemy, double side) const;

  MovementSettings settings_;
  Field field_;
  /// 1 is anticlockwise.
  double side_ = 1;
  /// What we last collided with, and until when we back away from it.
  Vec2 obstacle_;
  int clear_until_ = 0;
};

}  // namespace epicycle

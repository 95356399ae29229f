// The textbook movement, which knows nothing of waves.
#pragma once

#include "bot/movement/scene.hpp"
#include "epicycle/intent.hpp"

namespace epicycle {

/// Circles the target at the preferred distance, and reverses at random. It lasts for a round.
class Orbit {
 public:
  explicit Orbit(const Settings& settings);

  /// Returns the body's part of the intent. The scene must have a target.
  Intent drive(const Scene& scene);

 private:
  const Settings& settings_;
  /// The sine of the greatest angle by which the orbit leans in or out.
  double full_lean_;
  /// The side is 1 while we circle anticlockwise, and -1 while we circle clockwise.
  double side_ = 1;
  /// Where the bot was that we last collided with.
  Vec2 obstacle_;
  /// The turn until which we back away from the obstacle.
  int clear_until_ = 0;
};

}  // namespace epicycle

// True surfing: on every turn, try both ways round the enemy and standing still, and take the
// safest.
#pragma once

#include "arena/sparring/enemy_waves.hpp"
#include "arena/sparring/steering.hpp"

namespace epicycle::arena::sparring {

struct Surfing {
  Orbit orbit{};
  /// How many waves it looks ahead.
  int depth = 1;
  /// Whether it knows that the quickest way to reverse is to stop dead first.
  bool reverses_quickly = false;
  DangerModel danger{};
};

Mover surf(Surfing style);

}  // namespace epicycle::arena::sparring

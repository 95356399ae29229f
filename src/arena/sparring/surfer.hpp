// Wave surfing for the sparring bots, in the style that the RoboWiki calls True Surfing: on every
// turn the bot predicts orbiting each way and stopping, and takes the safest of the three.
#pragma once

#include "arena/sparring/enemy_waves.hpp"
#include "arena/sparring/steering.hpp"

namespace epicycle::arena::sparring {

struct Surfing {
  Orbit orbit{};
  /// How many waves the surfer looks ahead.
  int depth = 1;
  /// Whether the surfer stops before it reverses, which is the quickest way to reverse.
  bool reverses_quickly = false;
  DangerModel danger{};
};

Mover surf(Surfing style);

}  // namespace epicycle::arena::sparring

// What the bot thinks, drawn for the GUI and the report.
#pragma once

#include <span>
#include <string>

#include "epicycle/tick.hpp"
#include "movement/enemy_wave.hpp"
#include "tracking/known_bots.hpp"

namespace epicycle {

struct Thoughts {
  Field field;
  const KnownBots& known;
  /// Null if no enemy is known.
  const Track* target;
  std::span<const EnemyWave* const> threats;
  Route route;
};

/// An SVG document in field coordinates. The GUI turns it the right way up.
std::string sketch(const Tick& tick, const Thoughts& thoughts);

}  // namespace epicycle

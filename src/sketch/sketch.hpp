// What the bot thinks, drawn for the GUI and the report.
#pragma once

#include <span>
#include <string>

#include "epicycle/tick.hpp"
#include "movement/threat.hpp"
#include "tracking/crowd.hpp"

namespace epicycle {

struct Thoughts {
  Field field;
  const Crowd& crowd;
  /// Null if no enemy is known.
  const Track* target;
  std::span<const Threat* const> threats;
  Route route;
};

/// An SVG document in field coordinates. The GUI turns it the right way up.
std::string sketch(const Tick& tick, const Thoughts& thoughts);

}  // namespace epicycle

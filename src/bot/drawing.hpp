// Draws what the bot thinks, for the GUI and the replay page. No decision depends on it.
#pragma once

#include <string>

#include "bot/movement/scene.hpp"

namespace epicycle {

/// Returns an SVG document in field coordinates, with the enemies' waves and their shadows, the
/// tracks, the target's predicted arc and our own `route`. The GUI turns it the right way up.
std::string draw_thoughts(const Scene& scene, const Route& route);

}  // namespace epicycle

// What the bot thinks, drawn for the GUI and the report.
#pragma once

#include <string>

#include "bot/movement/movement.hpp"

namespace epicycle {

/// An SVG document in field coordinates. The GUI turns it the right way up.
std::string sketch(const Scene& scene, const Route& route);

}  // namespace epicycle

// Finds the named layers in the bots' drawings, from which the page makes its legend.
#pragma once

#include <string>
#include <vector>

#include "arena/recording/round.hpp"

namespace epicycle::arena::report {

/// One layer of a bot's drawings. `Canvas` writes a layer as an SVG group such as `<g class="waves"
/// stroke="#FF4D5E">`.
struct Layer {
  BotId bot = 0;
  /// The layer's name as it stands in the SVG, so it may contain XML escapes.
  std::string name{};
  /// The layer's colour in hexadecimal, such as `#RGB` or `#RRGGBB`.
  std::string color{};
};

/// Adds the drawing's layers that are not yet in `layers`, until there are as many as a legend can
/// hold.
void add_layers(std::vector<Layer>& layers, const Drawing& drawing);

}  // namespace epicycle::arena::report

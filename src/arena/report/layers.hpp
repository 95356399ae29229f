// The named layers of the bots' drawings, from which the page makes its legend.
#pragma once

#include <string>
#include <vector>

#include "arena/recording/round.hpp"

namespace epicycle::arena::report {

/// A group such as `<g class="waves" stroke="#FF4D5E">`, which is how `Canvas` writes a layer.
struct Layer {
  BotId bot = 0;
  /// As written, so it may hold XML's escapes.
  std::string name{};
  /// `#RGB` or `#RRGGBB`.
  std::string color{};
};

/// Adds those that are new, until there are as many as a legend can hold.
void add_layers(std::vector<Layer>& layers, const Drawing& drawing);

}  // namespace epicycle::arena::report

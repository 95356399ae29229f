// Replays a captured game of the official server in the simulator.
#pragma once

#include <optional>
#include <string>

#include "arena/conformance/capture.hpp"

namespace epicycle::arena {

/// Plays the capture's intents in the simulator, and describes the first message that comes out
/// otherwise, if any does. Only the server's random choices are taken from the capture: where the
/// bots start, and which of several scans fire assist follows.
std::optional<std::string> first_mismatch(Capture capture);

}  // namespace epicycle::arena

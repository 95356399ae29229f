#pragma once

#include "learning/calibration.hpp"
#include "learning/density.hpp"
#include "tracking/history.hpp"
#include "tracking/wave.hpp"

namespace epicycle {

/// Where a gun that does not learn would have aimed `wave` at us. Its total is 1. `model` is one of
/// the simple ones.
Density simulate_gun(DangerModel model, const Field& field, const History& us, const Wave& wave);

}  // namespace epicycle

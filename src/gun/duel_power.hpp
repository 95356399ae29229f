#pragma once

#include "settings/settings.hpp"
#include "tracking/duel.hpp"

namespace epicycle {

/// The power that is expected to raise our share of the score most, if the rest of the round were
/// fought with it. 0 means that we should not fire.
double duel_power(const PowerSettings& settings, const Duel& duel, double energy, double range);

}  // namespace epicycle

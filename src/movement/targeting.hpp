#pragma once

#include "learning/density.hpp"
#include "settings/settings.hpp"
#include "tracking/known_bots.hpp"
#include "tracking/wave.hpp"

namespace epicycle {

/// Whom a shot was meant for.
struct Targeting {
  /// The chance that it was us.
  double aimed_at_us = 1;
  /// The chance of its being at each guess factor of our wave, on its way to another bot.
  Density strays{};
};

/// Most bots shoot at their nearest enemy, and some at whoever their radar has just found.
Targeting targeting_of(const MeleeSettings& settings, const Wave& wave, BotId shooter,
                       const KnownBots& known);

}  // namespace epicycle

#pragma once

#include "bot/learning/density.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/known_bots.hpp"
#include "bot/tracking/wave.hpp"

namespace epicycle {

/// Whom a shot was meant for.
struct Targeting {
  /// The chance that it was us.
  double aimed_at_us = 1;
  /// The chance of its being at each guess factor of our wave, on its way to another bot.
  Density strays{};

  /// Whether a bullet at that guess factor is likelier ours than a stray, given how it aims at us.
  bool is_meant_for_us(const Density& danger, double factor) const {
    return aimed_at_us * danger[bin_of(factor)] >= strays[bin_of(factor)];
  }
};

/// Most bots shoot at their nearest enemy, and some at whoever their radar has just found.
Targeting targeting_of(const MeleeSettings& settings, const Wave& wave, BotId shooter,
                       const KnownBots& known);

}  // namespace epicycle

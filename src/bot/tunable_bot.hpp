// Makes Epicycle, for code that only plays it and need not see its parts.
#pragma once

#include <cstdint>
#include <memory>

#include "epicycle/bot.hpp"

namespace epicycle {

class Settings;

/// A bot whose settings can be changed while it plays.
class TunableBot : public Bot {
 public:
  /// Call this between rounds. What has been learned in the game is kept.
  virtual void retune(const Settings& settings) = 0;
};

/// Returns Epicycle itself. The same settings, seed and ticks give the same intents.
std::unique_ptr<TunableBot> make_epicycle(const Settings& settings, std::uint64_t seed);

}  // namespace epicycle

#pragma once

#include <cstdint>
#include <memory>

#include "epicycle/bot.hpp"

namespace epicycle {

struct Settings;

class TunableBot : public Bot {
 public:
  /// Call between rounds. What has been learned in the game is kept.
  virtual void retune(const Settings& settings) = 0;
};

/// Epicycle itself. The same settings, seed and ticks give the same intents.
std::unique_ptr<TunableBot> make_epicycle(const Settings& settings, std::uint64_t seed);

}  // namespace epicycle

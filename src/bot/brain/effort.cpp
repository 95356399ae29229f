#include "bot/brain/effort.hpp"

#include <algorithm>

namespace epicycle {
namespace {

// With cold caches the slowest turns take up to a millisecond, and the wire needs as much.
constexpr int short_timeout_us = 4'000;
constexpr int shortest_timeout_us = 1'500;

}  // namespace

Settings within_timeout(Settings settings, int turn_timeout_us) {
  const auto limit = [](int& count, int most) { count = std::min(count, most); };
  if (turn_timeout_us < short_timeout_us) {
    limit(settings.surf.waves, 2);
    limit(settings.surf.beam, 2);
    limit(settings.melee.courses, 8);
  }
  if (turn_timeout_us < shortest_timeout_us) {
    limit(settings.surf.waves, 1);
    limit(settings.melee.courses, 5);
    settings.gun.shadow_weight = 0;
    settings.melee.replays = false;
  }
  return settings;
}

}  // namespace epicycle

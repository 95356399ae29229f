// The keys for how the GUI paints the bot.
#pragma once

#include <string>
#include <string_view>

#include "epicycle/identity.hpp"

namespace epicycle {

struct ColorKey {
  std::string_view key;
  std::string Colors::* part;
  std::string_view meaning;
};

inline constexpr ColorKey color_keys[] = {
    {"colors.body", &Colors::body, "The hull. The GUI's field is black."},
    {"colors.turret", &Colors::turret, "The turret."},
    {"colors.gun", &Colors::gun, "The barrel."},
    {"colors.radar", &Colors::radar, "The radar dish."},
    {"colors.tracks", &Colors::tracks, "The tracks."},
    {"colors.bullet", &Colors::bullet, "The bullets."},
    {"colors.scan", &Colors::scan, "The radar's sweep."},
};

}  // namespace epicycle

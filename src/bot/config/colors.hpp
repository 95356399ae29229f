// The config keys that say in which colours the GUI paints the bot.
#pragma once

#include <string>
#include <string_view>

#include "epicycle/identity.hpp"

namespace epicycle {

/// The GUI fills the radar's sweep at half strength, and ours is wide. So it is as dark as the GUI
/// allows, or it would drown the drawings.
inline Colors default_colors() { return {.scan = "#2B333B"}; }

struct ColorKey {
  std::string_view key;
  std::string Colors::* part;
  std::string_view meaning;
};

inline constexpr ColorKey color_keys[] = {
    {"colors.body", &Colors::body, "The colour of the hull. The GUI's field is black."},
    {"colors.turret", &Colors::turret, "The colour of the turret."},
    {"colors.gun", &Colors::gun, "The colour of the gun's barrel."},
    {"colors.radar", &Colors::radar, "The colour of the radar dish."},
    {"colors.tracks", &Colors::tracks, "The colour of the tracks."},
    {"colors.bullet", &Colors::bullet, "The colour of the bullets."},
    {"colors.scan", &Colors::scan, "The colour of the radar's sweep."},
};

}  // namespace epicycle

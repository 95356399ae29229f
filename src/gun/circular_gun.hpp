// The circular gun, and the linear and head-on guns that are its special cases.
#pragma once

#include "epicycle/rules.hpp"
#include "settings/settings.hpp"
#include "tracking/launch.hpp"
#include "tracking/track.hpp"

namespace epicycle {

/// The point at which to aim `shot`.
Vec2 aim_point(const GunSettings& settings, const Field& field, const Track& enemy,
               const Shot& shot);

}  // namespace epicycle

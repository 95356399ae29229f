// The circular gun, and the linear and head-on guns that are its special cases.
#pragma once

#include "bot/settings/settings.hpp"
#include "bot/tracking/launch.hpp"
#include "bot/tracking/track.hpp"
#include "epicycle/rules.hpp"

namespace epicycle {

/// The point at which to aim `shot`.
Vec2 aim_point(const GunSettings& settings, const Field& field, const Track& enemy,
               const Shot& shot);

}  // namespace epicycle

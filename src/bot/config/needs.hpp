// Whether a key has any effect under the modes that a config has chosen.
#pragma once

#include <optional>
#include <string>

#include "bot/config/config.hpp"

namespace epicycle {

/// The first of the setting's needs that `config` does not meet, if there is one.
std::optional<Setting::Need> unmet_need(const Config& config, const Setting& setting);

/// For example: `gun.mode` is `circular` or `linear`, or `radar.mode` is `spin`. Each key and value
/// stands between two of `quote`.
std::string need_text(const Setting::Need& need, std::string_view quote = "");

}  // namespace epicycle

// Finds the keys of a valid config that will not do what their author expects.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bot/config/config.hpp"

namespace epicycle {

/// Returns a sentence for each key that has been changed to no effect, and for each pair of keys
/// that pull against each other. The bot plays all the same: an error would shut out files that
/// once opened.
std::vector<std::string> warnings_of(const Config& config);

/// Returns the first of the setting's needs that `config` does not meet, if there is one.
std::optional<SettingSpec::Need> unmet_need(const Config& config, const SettingSpec& setting);

/// Whether the setting has been dropped, or needs a mode that `config` has not chosen.
bool has_no_effect(const Config& config, const SettingSpec& setting);

/// Returns a need in words, such as: gun.mode is circular or linear, or radar.mode is spin. Each
/// key and value stands between two of `quote`.
std::string need_text(const SettingSpec::Need& need, std::string_view quote = "");

}  // namespace epicycle

// The one table of settings, from which come the parser, the checks, the schema and the reference.
#pragma once

#include <span>

#include "bot/settings/setting.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle {

/// The everyday settings, section by section, and then the advanced ones.
std::span<const Setting> settings_table();

/// Throws std::out_of_range if there is no such key.
const Setting& setting_of(std::string_view key);

}  // namespace epicycle

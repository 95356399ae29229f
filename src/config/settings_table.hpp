// The one table of settings, from which come the parser, the checks, the schema and the reference.
#pragma once

#include <span>

#include "config/setting.hpp"
#include "config/settings.hpp"

namespace epicycle {

/// All settings, section by section.
std::span<const Setting> settings_table();

}  // namespace epicycle

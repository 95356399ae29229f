// Describes config files to editors and to the tuner.
#pragma once

#include <string>

#include "bot/config/config.hpp"

namespace epicycle {

/// Returns a JSON Schema with every key's type, range, default and meaning.
std::string schema_text(const Config& defaults);

}  // namespace epicycle

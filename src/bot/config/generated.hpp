// The files in the repository that are made from the table of settings.
#pragma once

#include <string>

#include "bot/config/config.hpp"

namespace epicycle {

/// A JSON Schema for config files, which editors and tuners read.
std::string schema_text(const Config& defaults);

/// The `config.json` that a bot is shipped with, to play as `profile` does. It shows the keys that
/// people most want and that have an effect in its modes, each with its meaning and default.
std::string starter_text(const Config& profile);

/// The reference pages, in Markdown.
std::string reference_text(const Config& defaults);
std::string advanced_reference_text(const Config& defaults);

}  // namespace epicycle

// The files of the repository that are worked out from the bot's own code.
#pragma once

#include <string>

#include "bot/config/config.hpp"

namespace epicycle::manual {

/// Returns the reference pages of the settings, in Markdown.
std::string everyday_settings_page(const Config& defaults);
std::string advanced_settings_page(const Config& defaults);

/// Returns the `config.json` that a bot is shipped with, to play as `profile` does. It shows the
/// everyday keys, each with its meaning and its default.
std::string starter_config(const Config& profile);

/// Returns the tables of models and features, in Markdown.
std::string models_page();
/// Returns a picture of one shot at a turning bot, in SVG.
std::string intercept_figure();
/// Returns a picture of a wave, its guess factors and a danger over them, in SVG.
std::string wave_figure();

}  // namespace epicycle::manual

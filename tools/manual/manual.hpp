// The parts of the manual that the bot's own code works out.
#pragma once

#include <string>

namespace epicycle::manual {

/// The tables of models and features, in Markdown.
std::string models_page();
/// One shot at a turning bot, in SVG.
std::string intercept_figure();
/// A wave, its guess factors and a danger over them, in SVG.
std::string wave_figure();

}  // namespace epicycle::manual

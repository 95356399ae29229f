// Writes the fit's results as the one generated source file that holds them.
#pragma once

#include <string>

#include "bot/waves/wave_model.hpp"

namespace epicycle::fit {

/// Returns the text of src/bot/models/fitted.cpp.
std::string fitted_text(ModelTable models);

}  // namespace epicycle::fit

// The fit's results, as the sources that hold them.
#pragma once

#include <string>

#include "bot/learning/wave_model.hpp"

namespace epicycle::fit {

/// The text of src/bot/models/fitted.cpp.
std::string fitted_text(ModelTable models);

/// `table`, which is the text of src/bot/models/table.cpp, with the priors of these danger models.
std::string with_priors(std::string table, ModelTable models);

}  // namespace epicycle::fit

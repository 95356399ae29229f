// The table of all guns and danger models.
#pragma once

#include <string_view>

#include "bot/waves/wave_model.hpp"

namespace epicycle {

/// Returns all guns and danger models, with their fitted weights.
ModelTable model_table();

/// Returns the model of that name. Throws std::out_of_range if there is none.
const ModelSpec& model_named(ModelTable table, std::string_view name);

}  // namespace epicycle

#pragma once

#include <string_view>

#include "bot/learning/wave_model.hpp"

namespace epicycle {

/// All guns and danger models, with their fitted weights.
ModelTable model_table();

/// Throws std::out_of_range if there is none of that name.
const ModelSpec& model_named(ModelTable table, std::string_view name);

}  // namespace epicycle

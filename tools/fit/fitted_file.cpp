#include "fit/fitted_file.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace epicycle::fit {
namespace {

std::string weights_text(const ModelSpec& model) {
  const KnnWeights& weights = model.metric->weights();
  std::string text = fmt::format(
      "    {{.name = \"{}\", .recency = {:.2f}, .memory = {:.1f},\n"
      "     .blur = {:.3f}, .sharpness = {:.2f}, .scaling = {:.2f}, .axes = {{\n",
      model.name, weights.recency, weights.memory, weights.blur, weights.sharpness,
      weights.scaling);
  for (std::size_t i = 0; i < feature_count; ++i) {
    if (weights.axes[i].weight == 0) continue;
    text += fmt::format("      {{{:22}{:5.2f}, {:.2f}}},\n",
                        fmt::format("\"{}\",", feature_table[i].name), weights.axes[i].weight,
                        weights.axes[i].exponent);
  }
  return text + "    }},\n";
}

}  // namespace

std::string fitted_text(ModelTable models) {
  std::string rows;
  for (const ModelSpec& model : models) {
    if (model.is_fitted()) rows += weights_text(model);
  }
  return fmt::format(
      R"(// scripts/fit writes this file. Each axis is a feature, its weight and its exponent.
#include "bot/models/fitted.hpp"

namespace epicycle {{

// clang-format off
constexpr FittedModel fitted_rows[] = {{
{}}};
// clang-format on

std::span<const FittedModel> fitted_models() {{ return fitted_rows; }}

}}  // namespace epicycle
)",
      rows);
}

}  // namespace epicycle::fit

#include "fit/source_text.hpp"

#include <fmt/format.h>

#include "fit/opponents.hpp"

namespace epicycle::fit {
namespace {

std::string weights_text(std::string_view name, const KnnWeights& weights) {
  std::string text = fmt::format("  .{} = {{.axes = {{{{\n", name);
  for (std::size_t i = 0; i < feature_count; ++i) {
    text += fmt::format("    {{{:5.2f}, {:.2f}}},  // {}\n", weights.axes[i].weight,
                        weights.axes[i].exponent, feature_names[i]);
  }
  return text + fmt::format("  }}}}, .recency = {:.2f}, .blur = {:.3f}, .sharpness = {:.2f}}},\n",
                            weights.recency, weights.blur, weights.sharpness);
}

}  // namespace

std::string source_text(const Calibration& calibration) {
  std::string views;
  for (const Subject& subject : syllabus())
    views += weights_text(subject.name, calibration.*subject.weights);
  return fmt::format(R"(// Written by scripts/fit. Each axis is a weight and an exponent.
#include "learning/calibration.hpp"

namespace epicycle {{

// clang-format off
constexpr Calibration fitted{{
{}  .danger_priors = {{
    {:.3f}}},
}};
// clang-format on

const Calibration& fitted_calibration() {{ return fitted; }}

}}  // namespace epicycle
)",
                     views, fmt::join(calibration.danger_priors, ", "));
}

}  // namespace epicycle::fit

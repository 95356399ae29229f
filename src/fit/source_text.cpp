#include "fit/source_text.hpp"

#include <fmt/format.h>

#include "fit/syllabus.hpp"

namespace epicycle::fit {
namespace {

std::string view_text(std::string_view name, const View& view) {
  std::string text = fmt::format("  .{} = {{.axes = {{{{\n", name);
  for (std::size_t i = 0; i < feature_count; ++i) {
    text += fmt::format("    {{{:5.2f}, {:.2f}}},  // {}\n", view.axes[i].weight,
                        view.axes[i].exponent, feature_names[i]);
  }
  return text + fmt::format("  }}}}, .recency = {:.2f}, .blur = {:.3f}, .sharpness = {:.2f}}},\n",
                            view.recency, view.blur, view.sharpness);
}

}  // namespace

std::string source_text(const Calibration& calibration) {
  std::string views;
  for (const Subject& subject : syllabus())
    views += view_text(subject.name, calibration.*subject.view);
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

#include <fmt/format.h>

#include "bot/models/table.hpp"
#include "manual/manual.hpp"

namespace epicycle::manual {
namespace {

std::string source_of(const ModelSpec& spec) {
  if (spec.learns_from == LearnsFrom::nothing) return "";
  if (spec.learns_from == LearnsFrom::other_models) return "recorded battles";
  const char* source = "every wave";
  if (spec.learns_from == LearnsFrom::real_visits) source = "waves with a bullet";
  if (spec.learns_from == LearnsFrom::seen_bullets) source = "seen bullets";
  if (spec.depth > 0)
    return fmt::format("{}: about the last {} in each segment", source, spec.depth);
  return fmt::format("{}: the nearest {} of the last {}", source, spec.size.neighbours,
                     spec.size.capacity);
}

std::string table_of(Role role) {
  std::string text = "| Name | Aims at | Learns from | Turned off by |\n|---|---|---|---|\n";
  for (const ModelSpec& spec : model_table()) {
    if (spec.role != role) continue;
    text += fmt::format("| `{}`{} | {} | {} | {} |\n", spec.name, spec.only_informs ? "*" : "",
                        spec.summary, source_of(spec),
                        spec.setting == nullptr ? "" : fmt::format("`{}`", spec.setting->key()));
  }
  return text;
}

}  // namespace

std::string models_page() {
  std::string page =
      "<!-- Made from src/bot/models/table.cpp and src/bot/learning/features.hpp: cmake --build "
      "build "
      "--target generate -->\n"
      "# Models and features\n\n"
      "[Strategy](strategy.md) says how they are used, and [Recipes](recipes.md) how to add one.\n"
      "\n## Guns\n\nA row with a star never fires, and only informs the network.\n\n" +
      table_of(Role::gun) + "\n## Danger models\n\nEach is a guess at the enemy's gun.\n\n" +
      table_of(Role::danger) +
      "\n## Features\n\nThey describe a wave's target when the shot was aimed, each from 0 to 1. "
      "Ahead is the way that it\nlast circled the shooter.\n\n| Name | Meaning |\n|---|---|\n";
  for (const Feature& row : feature_table) {
    page += fmt::format("| `{}` | {} |\n", row.name, row.meaning);
  }
  return page;
}

}  // namespace epicycle::manual

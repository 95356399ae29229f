// The one table of settings, from which come the parser, the checks, the schema and the reference.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "config/settings.hpp"

namespace epicycle {

struct Setting {
  enum class Kind { number, integer, flag, choice };

  /// `section.name`.
  std::string_view key;
  Kind kind;
  /// Every kind's value is held as a number: a flag's is 0 or 1, a choice's its index.
  double fallback;
  double minimum;
  double maximum;
  std::vector<std::string_view> choices;
  std::string_view meaning;
  double (*get)(const Settings&);
  void (*set)(Settings&, double);
};

/// All settings, section by section.
std::span<const Setting> settings_table();

}  // namespace epicycle

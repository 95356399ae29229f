#pragma once

#include <string_view>
#include <vector>

namespace epicycle {

struct Settings;

/// One key of the config file: what it may hold, what it means, and where in Settings it goes.
struct Setting {
  /// The last three are for how the program connects and looks; nothing in Settings has them.
  enum class Kind { number, integer, flag, choice, text, secret, color };

  /// How soon a saved change can take effect.
  enum class Applies { next_round, next_game, next_start };

  /// `section.name`.
  std::string_view key{};
  Kind kind{};
  /// Settings are read and written as numbers: a flag as 0 or 1, a choice as its index.
  double fallback = 0;
  double minimum = 0;
  double maximum = 0;
  std::vector<std::string_view> choices{};
  std::string_view meaning{};
  /// Null for a key that is not part of Settings.
  double (*get)(const Settings&) = nullptr;
  void (*set)(Settings&, double) = nullptr;
  Applies applies = Applies::next_round;
  /// Which way to turn it, if it is one of the settings that matter most.
  std::string_view advice{};

  std::string_view section() const { return key.substr(0, key.find('.')); }
  std::string_view name() const { return key.substr(key.find('.') + 1); }
};

}  // namespace epicycle

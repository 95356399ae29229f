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
  /// In which it can make a difference. A team game has several bots too.
  enum class Games { all, several_bots, team };
  /// A choice or a flag, and some of its values as `--set` takes them.
  struct Mode {
    std::string_view key;
    std::vector<std::string_view> values;
  };
  /// It is met if any one of these keys has one of its values.
  using Need = std::vector<Mode>;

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
  Games games = Games::all;
  /// It has a part in play only while all of these are met.
  std::vector<Need> needs{};
  /// Left out of the everyday reference, and of a printed config unless it has been changed.
  bool is_advanced = false;
  /// Its technique is gone, and `meaning` says why. Files that people have stored may still set it.
  bool is_dropped = false;

  std::string_view section() const { return key.substr(0, key.find('.')); }
  std::string_view name() const { return key.substr(key.find('.') + 1); }
};

}  // namespace epicycle

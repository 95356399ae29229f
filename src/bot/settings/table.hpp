// The table of all settings, from which come the config file's checks, its schema and the manual's
// reference. Each `Setting` (see settings.hpp) enters itself here.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace epicycle {

enum class Tag : unsigned;

/// Describes one key of the config file: what it may hold, what it means, and when it matters.
struct SettingSpec {
  /// Text, secrets and colours say how the program connects and looks. No `Setting` has these
  /// kinds.
  enum class Kind { number, integer, flag, choice, text, secret, color };
  /// How soon a saved change can take effect.
  enum class Applies { next_round, next_game, next_start };
  /// The games in which a setting can make a difference. A team game has several bots too.
  enum class Games { all, several_bots, team };
  /// A choice or a flag, and some of its values as `--set` takes them.
  struct Mode {
    std::string_view key;
    std::vector<std::string_view> values;
  };
  /// A need is met if any one of its keys has one of the values that are listed for it.
  using Need = std::vector<Mode>;

  /// A key has the form `section.name`.
  std::string_view key{};
  Kind kind{};
  /// The default and the range are numbers: 0 or 1 for a flag, and an index for a choice.
  double default_value = 0;
  double minimum = 0;
  double maximum = 0;
  std::vector<std::string_view> choices{};
  std::string_view meaning{};
  /// Where `Settings` keeps the value. A key that the bot's play does not depend on has no index.
  std::optional<std::size_t> index{};
  Applies applies = Applies::next_round;
  Games games = Games::all;
  /// The setting has an effect only while all of these are met.
  std::vector<Need> needs{};
  /// An advanced setting is for the tuner. A printed config shows it only if it has been changed.
  bool is_advanced = false;
  /// A dropped key's technique is gone, and `meaning` says why. Stored files may still set it.
  bool is_dropped = false;

  std::string_view section() const { return key.substr(0, key.find('.')); }
  std::string_view name() const { return key.substr(key.find('.') + 1); }
};

/// Returns every setting that the bot's code declares, in order of key.
std::span<const SettingSpec> settings_table();

/// Returns the row for `key`. Throws std::out_of_range if there is none.
const SettingSpec& setting_of(std::string_view key);

/// Adds a row to the table, and returns where `Settings` keeps its value. Only `Setting` calls
/// this.
std::size_t declare_setting(std::string_view key, SettingSpec::Kind kind, double default_value,
                            double minimum, double maximum,
                            std::initializer_list<std::string_view> choices,
                            std::string_view meaning, Tag tags);

}  // namespace epicycle

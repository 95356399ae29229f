// How the bot's code declares a setting and reads its value.
//
// A setting is a constant at the top of the file that reads it:
//
//     const Setting<int> surf_beam("surf.beam", 3, {1, 64}, "How many paths ...");
//
// That one declaration gives the key its place in config files, `--set`, the schema, the manual and
// the tuner. The code reads its value as `settings[surf_beam]`.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <vector>

#include "bot/settings/table.hpp"

namespace epicycle {

/// What else there is to say of a setting. Tags are combined with `|`.
enum class Tag : unsigned {
  none = 0,
  /// It is one of the twenty or so that are shown to people. All others are for the tuner.
  everyday = 1U << 0,

  /// A change waits for the next game, since the setting decides what the bot learns.
  per_game = 1U << 1,
  /// A change waits for a restart, since the setting is part of the handshake.
  per_start = 1U << 2,

  /// It matters only with more than two bots. The sections `melee` and `risk` imply this.
  several_bots = 1U << 3,
  /// It matters only in a team. The section `team` implies this.
  team = 1U << 4,

  // Each of the rest names a mode without which the setting has no effect. The sections `surf`,
  // `danger` and `risk` imply `surfing`, and the section `shield` all that the shield needs.
  surfing = 1U << 5,
  orbit = 1U << 6,
  auto_gun = 1U << 7,
  leading_gun = 1U << 8,
  power_by_distance = 1U << 9,
  auto_radar = 1U << 10,
  radar_lock = 1U << 11,
  waves = 1U << 12,
  anti_ram = 1U << 13,
  messages = 1U << 14,
  shield = 1U << 15,
  /// The duel's virtual guns aim by waves, which need a radar lock.
  virtual_guns = auto_gun | radar_lock,
};

constexpr Tag operator|(Tag a, Tag b) {
  return static_cast<Tag>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

/// The declaration of a setting whose value has the type `T`. It must be a constant at namespace
/// scope, since it enters itself in the table of settings before `main` begins.
template <class T>
class Setting {
 public:
  struct Range {
    T minimum;
    T maximum;
  };

  /// Declares a number. `meaning` is shown alone in an editor's tooltip, so it must stand alone.
  Setting(std::string_view key, T default_value, Range range, std::string_view meaning,
          Tag tags = Tag::none)
      : key_(key),
        index_(declare_setting(
            key, std::is_same_v<T, int> ? SettingSpec::Kind::integer : SettingSpec::Kind::number,
            default_value, range.minimum, range.maximum, {}, meaning, tags)) {}

  /// Declares a flag.
  Setting(std::string_view key, bool default_value, std::string_view meaning, Tag tags = Tag::none)
    requires std::is_same_v<T, bool>
      : key_(key),
        index_(declare_setting(key, SettingSpec::Kind::flag, default_value ? 1 : 0, 0, 1, {},
                               meaning, tags)) {}

  /// Declares a choice. `names` are in the order of the enumerators, and the first is the default.
  Setting(std::string_view key, std::initializer_list<std::string_view> names,
          std::string_view meaning, Tag tags = Tag::none)
    requires std::is_enum_v<T>
      : key_(key),
        index_(declare_setting(key, SettingSpec::Kind::choice, 0, 0,
                               static_cast<double>(names.size() - 1), names, meaning, tags)) {}

  std::string_view key() const { return key_; }

 private:
  friend class Settings;

  std::string_view key_;
  std::size_t index_;
};

/// A value for every setting. Each is held as a number: a flag as 0 or 1, and a choice as its
/// index.
class Settings {
 public:
  /// Gives every setting its default.
  Settings();

  template <class T>
  T operator[](const Setting<T>& setting) const {
    return static_cast<T>(values_[setting.index_]);
  }

  /// Reads a setting by its key, which is slow. Throws std::out_of_range if there is no such key.
  double get(std::string_view key) const { return values_[setting_of(key).index.value()]; }

  /// Changes a setting by its key, without checking its range. Throws std::out_of_range if there is
  /// no such key.
  void set(std::string_view key, auto value) {
    values_[setting_of(key).index.value()] = static_cast<double>(value);
  }

 private:
  std::vector<double> values_;
};

}  // namespace epicycle

// A config is a checked value for every key: the bot's settings, its colours, and how the program
// connects.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bot/config/value.hpp"
#include "bot/settings/settings.hpp"
#include "bot/settings/table.hpp"
#include "epicycle/identity.hpp"

namespace epicycle {

/// The keys that say how the program runs rather than how the bot plays.
inline constexpr std::string_view url_key = "server.url";
inline constexpr std::string_view secret_key = "server.secret";
inline constexpr std::string_view log_level_key = "log.level";

/// A key of the config file that a command-line flag sets.
struct Override {
  std::string key;
  std::string text;
};

/// Returns a setting's default as a config file would give it.
Value default_value(const SettingSpec& setting);

/// Reads the `KEY=VALUE` of `--set`. Throws ConfigError, whose message does not repeat it, since it
/// may be the secret.
Override split_assignment(const std::string& assignment);

/// A valid value for every key of the config file. Whatever takes a key throws ConfigError for an
/// unknown one, and names the nearest if any is near.
class Config {
 public:
  struct Item {
    SettingSpec setting;
    Value value;
  };

  /// Holds the rows of `table`, the colours, the server's and the log's keys, and the dropped keys,
  /// all at their defaults.
  explicit Config(std::span<const SettingSpec> table);

  /// Throws ConfigError for a value that the key does not take.
  void set(std::string_view key, Value value);
  /// Sets a key to a value from the command line. Throws ConfigError for one that the key does not
  /// take.
  void set_from_text(std::string_view key, std::string_view text);

  const Value& get(std::string_view key) const { return items_[index_of(key)].value; }
  const SettingSpec& setting(std::string_view key) const { return items_[index_of(key)].setting; }
  const std::string& text(std::string_view key) const { return std::get<std::string>(get(key)); }
  std::span<const Item> items() const { return items_; }

  /// Throws ConfigError unless some key is in `section`.
  void check_section(std::string_view section) const;

 private:
  std::size_t index_of(std::string_view key) const;

  std::vector<Item> items_;
};

/// Returns the settings that the bot plays with under this config.
Settings settings_of(const Config& config);

Colors colors_of(const Config& config);

}  // namespace epicycle

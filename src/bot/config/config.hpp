#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bot/config/value.hpp"
#include "bot/settings/setting.hpp"

namespace epicycle {

/// The keys that say how the program runs rather than how the bot plays.
inline constexpr std::string_view url_key = "server.url";
inline constexpr std::string_view secret_key = "server.secret";
inline constexpr std::string_view log_level_key = "log.level";

/// A key of the config file, set by a flag.
struct Override {
  std::string key;
  std::string text;
};

/// For a row of the table.
Value default_value(const Setting& setting);

/// Reads the `KEY=VALUE` of `--set`. Throws ConfigError, which does not repeat it.
Override split_assignment(const std::string& assignment);

/// A valid value for every key of the config file. Whatever takes a key throws ConfigError for an
/// unknown one, and names the nearest if any is near.
class Config {
 public:
  struct Item {
    Setting setting;
    Value value;
  };

  /// The rows of `table`, the colours, the keys above and those that have been dropped, all at
  /// their defaults.
  explicit Config(std::span<const Setting> table);

  /// Throws ConfigError for a value that the key does not take.
  void set(std::string_view key, Value value);
  /// The same for a value from the command line.
  void set_from_text(std::string_view key, std::string_view text);

  const Value& get(std::string_view key) const { return items_[index_of(key)].value; }
  const Setting& setting(std::string_view key) const { return items_[index_of(key)].setting; }
  const std::string& text(std::string_view key) const { return std::get<std::string>(get(key)); }
  std::span<const Item> items() const { return items_; }

  /// Throws ConfigError unless some key is in `section`.
  void check_section(std::string_view section) const;

  /// Writes every row of the table to its member of `settings`.
  void store(Settings& settings) const;

 private:
  std::size_t index_of(std::string_view key) const;

  std::vector<Item> items_;
};

}  // namespace epicycle

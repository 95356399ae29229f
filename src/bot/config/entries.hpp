// The syntax of a config file: JSON with comments, read as a flat list of keys and values.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "bot/config/value.hpp"

namespace epicycle {

inline constexpr std::size_t max_config_depth = 16;

struct ConfigEntry {
  /// The key is `name` at the top level, and `section.name` below it.
  std::string key;
  Value value;
  int line;
};

/// Returns the members of the top two levels, in the order written and with repeats kept. A section
/// comes as Shape::object, before its members. Text that holds no value at all has no entries.
/// Throws ConfigError, whose message gives the line and quotes nothing from `text`.
std::vector<ConfigEntry> read_entries(std::string_view text);

}  // namespace epicycle

// A value in a config file or on the command line, and the check that a setting takes it.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <variant>

#include "bot/settings/table.hpp"

namespace epicycle {

/// What a file can hold but no setting can. Only its shape is kept, for the error message.
enum class Shape { null, list, object };

/// A value as the user wrote it. A choice is held by name.
using Value = std::variant<double, bool, std::string, Shape>;

/// Returns the value as JSON. Whole numbers lose their `.0`, and a Shape becomes null.
nlohmann::ordered_json as_json(const Value& value);

/// Returns the value for a message: one short line of JSON, in which invisible characters show as
/// escapes.
std::string spell(const Value& value);

/// Returns what `setting` takes, in words such as "a number from 50 to 1100".
std::string allowed_values(const SettingSpec& setting);

/// Throws ConfigError unless `setting` takes `value`.
void check_value(const SettingSpec& setting, const Value& value);

/// Reads a command-line value, which has no quotes to tell its type. What does not read as the
/// setting's type stays text, for check_value to reject.
Value value_from_text(const SettingSpec& setting, std::string_view text);

}  // namespace epicycle

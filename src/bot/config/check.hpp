// Which values a setting takes.
#pragma once

#include <string>
#include <string_view>

#include "bot/config/value.hpp"
#include "bot/settings/setting.hpp"

namespace epicycle {

/// What `setting` takes, in words: "a number from 50 to 1100".
std::string allowed_values(const Setting& setting);

/// Throws ConfigError unless `setting` takes `value`.
void check_value(const Setting& setting, const Value& value);

/// Reads a command-line value, which has no quotes to tell its type. What does not read as the
/// setting's type stays text, for check_value to reject.
Value value_from_text(const Setting& setting, std::string_view text);

}  // namespace epicycle

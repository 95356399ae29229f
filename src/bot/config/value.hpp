#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <variant>

namespace epicycle {

/// What a file can hold but no setting can. Only its shape is kept, for the error message.
enum class Shape { null, list, object };

/// A value as the user wrote it. A choice is held by name.
using Value = std::variant<double, bool, std::string, Shape>;

/// Whole numbers lose their `.0`, and a Shape becomes null.
nlohmann::ordered_json as_json(const Value& value);

/// For messages: one short line of JSON, in which invisible characters show as escapes.
std::string spell(const Value& value);

}  // namespace epicycle

// Writes typed values as JSON. fields.hpp explains how a type declares its members.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <nlohmann/json.hpp>

namespace epicycle::protocol {

using Json = nlohmann::json;

/// Returns `message` as JSON text, with the member `type` added.
std::string dump_message(const char* type, Json message);

/// A Writer collects the members that a type's `fields` function names into a JSON object. It
/// leaves out an optional member that is an empty string or an empty std::optional.
class Writer {
 public:
  /// Returns `value` as JSON. A type that is not a number or a string needs a `fields` function.
  template <class T>
  static Json write(const T& value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_convertible_v<T, std::string>) {
      return value;
    } else {
      Writer writer;
      fields(writer, value);
      return std::move(writer.object_);
    }
  }

  /// Returns a number as JSON. Infinity and NaN become 0, since JSON has neither.
  static Json write(double value);

  template <class T>
  static Json write(const std::vector<T>& values) {
    Json list = Json::array();
    for (const T& value : values) list.push_back(write(value));
    return list;
  }

  template <class T>
  void required(const char* key, const T& value) {
    object_[key] = write(value);
  }

  template <class T>
  void optional(const char* key, const T& value) {
    required(key, value);
  }

  template <class T>
  void optional(const char* key, const std::optional<T>& value) {
    if (value) required(key, *value);
  }

  void optional(const char* key, const std::string& value) {
    if (!value.empty()) required(key, value);
  }

  template <class T>
  void constant(const char* key, const T& value) {
    required(key, value);
  }

 private:
  Json object_ = Json::object();
};

/// A TextWriter writes members straight into a message's text. It is faster than a Writer, which
/// builds a tree first, and is used for the intent that is sent on every turn.
class TextWriter {
 public:
  explicit TextWriter(std::string_view type);

  /// Writes a number. Infinity and NaN become 0, since JSON has neither.
  void unbounded(std::string_view key, double value);
  void optional(std::string_view key, bool value);
  /// Writes a string, unless it is empty.
  void optional(std::string_view key, const std::string& value);
  void list(std::string_view key, const Json::array_t& elements);

  /// Closes the message, and returns its text.
  [[nodiscard]] std::string finish() &&;

 private:
  /// Writes a member's key, and returns the text so that the caller can append the value.
  std::string& begin_member(std::string_view key);

  std::string text_;
};

}  // namespace epicycle::protocol

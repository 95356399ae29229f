#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <nlohmann/json.hpp>

namespace epicycle::protocol {

using Json = nlohmann::json;

/// `message` as text, marked with its type.
std::string dump_message(const char* type, Json message);

/// Puts members into a JSON object.
class Writer {
 public:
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

  /// JSON has no infinity and no NaN, so they become 0.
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

/// Puts members straight into a message's text, with no tree between: an intent is sent every turn.
class TextWriter {
 public:
  explicit TextWriter(std::string_view type);

  /// JSON has no infinity and no NaN, so they become 0.
  void unbounded(std::string_view key, double value);
  void optional(std::string_view key, bool value);
  /// An empty one is left out.
  void optional(std::string_view key, const std::string& value);
  void list(std::string_view key, const Json::array_t& elements);

  [[nodiscard]] std::string finish() &&;

 private:
  /// Returns the text, for the member's value to be added.
  std::string& begin_member(std::string_view key);

  std::string text_;
};

}  // namespace epicycle::protocol

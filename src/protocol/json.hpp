// A type's wire form is declared once, as a `fields(io, value)` function that names its members.
// Called with a Reader it decodes the value, and with a Writer it encodes it.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <nlohmann/json.hpp>

#include "protocol/codec.hpp"

namespace epicycle::protocol {

using Json = nlohmann::json;

/// `T` or `const T`, so that one `fields` function serves both directions.
template <class Value, class T>
concept Is = std::same_as<std::remove_const_t<Value>, T>;

/// The JSON in `text`, if it is within the limits. Throws MalformedMessage.
Json parse_message(std::string_view text);

/// `message` as text, marked with its type.
std::string dump_message(const char* type, Json message);

/// Takes members out of a JSON object, and throws MalformedMessage at the first that does not fit.
/// Null counts as absent: the official Python API writes it for whatever is not set. No number of
/// the game is beyond the range of an `int`.
class Reader {
 public:
  explicit Reader(const Json& object);

  template <class T>
  void required(const char* key, T& value) const {
    if (!optional(key, value)) fail(key, "is missing");
  }

  /// Leaves `value` as it is, and returns false, if the member is absent.
  template <class T>
  bool optional(const char* key, T& value) const {
    const Json* member = find(key);
    if (member != nullptr) read(*member, key, value);
    return member != nullptr;
  }

  /// An optional number of any size: bots ask for as much as they like, and get what they may.
  void unbounded(const char* key, double& value) const;

  /// A member that others expect to find, but that tells us nothing.
  template <class T>
  void constant(const char* /*key*/, const T& /*value*/) const {}

  [[nodiscard]] std::string type() const;

  /// The elements of the list `key`; none if it is absent.
  [[nodiscard]] const Json::array_t& list(const char* key) const;

 private:
  [[noreturn]] static void fail(const char* key, const char* fault);
  [[nodiscard]] const Json* find(const char* key) const;
  static const Json::array_t& elements(const Json& json, const char* key);
  static double number(const Json& json, const char* key);

  static void read(const Json& json, const char* key, bool& value);
  static void read(const Json& json, const char* key, int& value);
  static void read(const Json& json, const char* key, double& value);
  static void read(const Json& json, const char* key, std::string& value);

  template <class T>
  static void read(const Json& json, const char* key, std::optional<T>& value) {
    read(json, key, value.emplace());
  }

  template <class T>
  static void read(const Json& json, const char* key, std::vector<T>& values) {
    for (const Json& element : elements(json, key)) read(element, key, values.emplace_back());
  }

  template <class T>
  static void read(const Json& json, const char* key, T& value) {
    if (!json.is_object()) fail(key, "is not an object");
    const Reader reader(json);
    fields(reader, value);
  }

  const Json& object_;
};

template <class T>
T read_as(const Reader& reader, T value = {}) {
  fields(reader, value);
  return value;
}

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

  void unbounded(const char* key, double value) { required(key, value); }

  template <class T>
  void constant(const char* key, const T& value) {
    required(key, value);
  }

 private:
  Json object_ = Json::object();
};

}  // namespace epicycle::protocol

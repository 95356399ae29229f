// Writes typed values as JSON text. fields.hpp explains how a type declares its members.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace epicycle::protocol {

/// A Writer appends members straight to a message's text, which is several times as fast as
/// building a tree first. Each goes into the innermost open object, and the caller must not repeat
/// a key there. An optional member that is an empty string or an empty std::optional is left out.
/// Infinity and NaN become 0, since JSON has neither, and a byte that is not UTF-8 becomes U+FFFD.
class Writer {
 public:
  /// A Key is written as it is, so it must need no escapes.
  using Key = std::string_view;

  /// Opens a message, and writes its member `type`.
  explicit Writer(const char* type);

  /// Writes a member. A type that is not a number, a string or a vector needs a `fields` function.
  void required(Key key, const auto& value) {
    write_key(key);
    write(value);
  }

  template <class T>
  void required(Key key, const std::vector<T>& values) {
    list(key, [&] {
      for (const T& value : values) write(value);
    });
  }

  void optional(Key key, const auto& value) { required(key, value); }

  template <class T>
  void optional(Key key, const std::optional<T>& value) {
    if (value) required(key, *value);
  }

  void optional(Key key, const std::string& value) {
    if (!value.empty()) required(key, value);
  }

  void constant(Key key, const auto& value) { required(key, value); }

  void unbounded(Key key, double value) { required(key, value); }

  /// Writes a member that is a list. `write_elements` calls `object` for each element.
  void list(Key key, const auto& write_elements) {
    write_key(key);
    text_ += '[';
    write_elements();
    text_ += ']';
  }

  /// Writes the members of each part. A part is a std::pair of a key and a value, a value that has
  /// a `fields` function, or a function that writes members when it is called.
  void add(const auto&... parts) { (add_part(parts), ...); }

  /// Adds an object to the open list, with the members of `parts` as in `add`.
  void object(const auto&... parts) {
    separate() += '{';
    add(parts...);
    text_ += '}';
  }

  /// Closes the message, and returns its text.
  [[nodiscard]] std::string finish() && { return std::move(text_ += '}'); }

 private:
  template <class T>
  void add_part(const T& part) {
    if constexpr (std::is_invocable_v<T>) {
      part();
    } else if constexpr (requires { part.second; }) {
      required(part.first, part.second);
    } else {
      fields(*this, part);
    }
  }

  void write(const auto& value) { object(value); }
  void write(bool value) { separate() += value ? "true" : "false"; }
  void write(int value) { separate() += std::to_string(value); }
  void write(double value);
  void write(const char* value) { write_string(value); }
  void write(const std::string& value) { write_string(value); }
  void write_string(std::string_view value);
  void write_key(Key key) { ((separate() += '"').append(key) += '"') += ':'; }

  /// Appends a comma if a value came last, and returns the text.
  std::string& separate();

  std::string text_;
};

/// Returns the text of a message with the members of `parts`, as in `Writer::add`.
std::string write_message(const char* type, const auto&... parts) {
  Writer message(type);
  message.add(parts...);
  return std::move(message).finish();
}

}  // namespace epicycle::protocol

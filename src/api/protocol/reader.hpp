// Takes typed values out of a parsed message. fields.hpp explains how a type declares its members.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/protocol/document.hpp"

namespace epicycle::protocol {

/// A Reader reads the members of one JSON object, and throws MalformedMessage at the first that is
/// missing or has the wrong type. Null counts as absent, since the official Python API writes it
/// for whatever is not set. A number beyond the range of an `int` is refused, since the game has
/// none. The Document must outlive the Reader.
class Reader {
 public:
  using Key = std::string_view;

  explicit Reader(const Document& document) : Reader(document.root()) {}

  /// Reads the member `key` into `value`, and throws if it is absent.
  template <class T>
  void required(Key key, T& value) const {
    read(get(key), key, value);
  }

  /// Reads the member `key` into `value`. If it is absent, returns false and leaves `value` alone.
  template <class T>
  bool optional(Key key, T& value) const {
    const Value* member = find(key);
    if (member != nullptr) read(*member, key, value);
    return member != nullptr;
  }

  /// Reads an optional number of any size. A bot may ask for any speed or rate, which the server
  /// caps.
  void unbounded(Key key, double& value) const;

  /// Ignores a member that a Writer must write for other programs, but that tells us nothing.
  template <class T>
  void constant(Key /*key*/, const T& /*value*/) const {}

  /// Returns the member `type`, which names the kind of message or event.
  [[nodiscard]] std::string type() const;
  [[nodiscard]] bool has(Key key) const { return find(key) != nullptr; }
  [[nodiscard]] Reader object(Key key) const { return object_in(get(key), key); }

  /// Returns a Reader for each object in the list `key`, or none if the list is absent.
  [[nodiscard]] std::vector<Reader> list(Key key) const;

 private:
  using Value = boost::json::value;

  explicit Reader(const Value& object);

  [[nodiscard]] const Value* find(Key key) const;
  [[nodiscard]] const Value& get(Key key) const;
  static Reader object_in(const Value& json, Key key);
  static std::size_t length(const Value& json, Key key);
  static const Value& element(const Value& list, std::size_t index);

  static void read(const Value& json, Key key, bool& value);
  static void read(const Value& json, Key key, int& value);
  static void read(const Value& json, Key key, double& value);
  static void read(const Value& json, Key key, std::string& value);

  template <class T>
  static void read(const Value& json, Key key, std::optional<T>& value) {
    read(json, key, value.emplace());
  }

  template <class T>
  static void read(const Value& json, Key key, std::vector<T>& values) {
    const std::size_t count = length(json, key);
    values.reserve(count);
    for (std::size_t i = 0; i < count; ++i) read(element(json, i), key, values.emplace_back());
  }

  template <class T>
  static void read(const Value& json, Key key, T& value) {
    const Reader reader = object_in(json, key);
    fields(reader, value);
  }

  const boost::json::object* object_;
};

/// Returns `value` with the members that its `fields` function names read from `reader`.
template <class T>
T read_as(const Reader& reader, T value = {}) {
  fields(reader, value);
  return value;
}

}  // namespace epicycle::protocol

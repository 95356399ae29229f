#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/protocol/document.hpp"

namespace epicycle::protocol {

/// Takes members out of a JSON object, and throws MalformedMessage at the first that does not fit.
/// Null counts as absent: the official Python API writes it for whatever is not set. No number of
/// the game is beyond the range of an `int`. The Document must outlive the Reader.
class Reader {
 public:
  using Key = std::string_view;

  explicit Reader(const Document& document) : Reader(document.root()) {}

  template <class T>
  void required(Key key, T& value) const {
    read(get(key), key, value);
  }

  /// Leaves `value` as it is, and returns false, if the member is absent.
  template <class T>
  bool optional(Key key, T& value) const {
    const Value* member = find(key);
    if (member != nullptr) read(*member, key, value);
    return member != nullptr;
  }

  /// An optional number of any size: bots ask for as much as they like, and get what they may.
  void unbounded(Key key, double& value) const;

  /// A member that others expect to find, but that tells us nothing.
  template <class T>
  void constant(Key /*key*/, const T& /*value*/) const {}

  [[nodiscard]] std::string type() const;
  [[nodiscard]] bool has(Key key) const { return find(key) != nullptr; }
  [[nodiscard]] Reader object(Key key) const { return object_in(get(key), key); }

  /// The objects in the list `key`; none if it is absent.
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

template <class T>
T read_as(const Reader& reader, T value = {}) {
  fields(reader, value);
  return value;
}

}  // namespace epicycle::protocol

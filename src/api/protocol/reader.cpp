#include "api/protocol/reader.hpp"

#include <cmath>
#include <limits>

#include <fmt/format.h>
#include <boost/json/value.hpp>

#include "api/protocol/codec.hpp"

namespace epicycle::protocol {
namespace {

[[noreturn]] void fail(Reader::Key key, const char* fault) {
  throw MalformedMessage(fmt::format("\"{}\" {}", key, fault));
}

double number_in(const boost::json::value& json, Reader::Key key) {
  if (!json.is_double()) fail(key, "is not a number");
  return json.get_double();
}

}  // namespace

Reader::Reader(const Value& object) : object_(object.if_object()) {
  if (object_ == nullptr) throw MalformedMessage("an object was expected");
}

void Reader::unbounded(Key key, double& value) const {
  if (const Value* member = find(key)) value = number_in(*member, key);
}

std::string Reader::type() const {
  std::string name;
  required("type", name);
  return name;
}

std::vector<Reader> Reader::list(Key key) const {
  std::vector<Reader> objects;
  if (const Value* member = find(key)) {
    objects.reserve(length(*member, key));
    for (const Value& object : member->get_array()) objects.push_back(Reader(object));
  }
  return objects;
}

const Reader::Value* Reader::find(Key key) const {
  const Value* member = object_->if_contains(key);
  return member == nullptr || member->is_null() ? nullptr : member;
}

const Reader::Value& Reader::get(Key key) const {
  const Value* member = find(key);
  if (member == nullptr) fail(key, "is missing");
  return *member;
}

Reader Reader::object_in(const Value& json, Key key) {
  if (!json.is_object()) fail(key, "is not an object");
  return Reader(json);
}

std::size_t Reader::length(const Value& json, Key key) {
  if (!json.is_array()) fail(key, "is not a list");
  return json.get_array().size();
}

const Reader::Value& Reader::element(const Value& list, std::size_t index) {
  return list.get_array()[index];
}

void Reader::read(const Value& json, Key key, bool& value) {
  if (!json.is_bool()) fail(key, "is not true or false");
  value = json.get_bool();
}

void Reader::read(const Value& json, Key key, int& value) {
  double number = 0;
  read(json, key, number);
  value = static_cast<int>(number);
}

void Reader::read(const Value& json, Key key, double& value) {
  value = number_in(json, key);
  if (std::abs(value) > std::numeric_limits<int>::max()) fail(key, "is out of range");
}

void Reader::read(const Value& json, Key key, std::string& value) {
  if (!json.is_string()) fail(key, "is not a string");
  value = std::string_view(json.get_string());
}

}  // namespace epicycle::protocol

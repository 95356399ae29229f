#include "protocol/json.hpp"

#include <cmath>
#include <limits>

#include <fmt/core.h>

namespace epicycle::protocol {
namespace {

// Checked before parsing, so that a hostile message costs no memory. The parser's own depth
// callback takes quadratic time on a long list of objects.
bool nests_too_deep(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size() && depth <= max_message_depth; ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if (c == '{' || c == '[') ++depth;
    if (c == '}' || c == ']') --depth;
  }
  return depth > max_message_depth;
}

}  // namespace

Json parse_message(std::string_view text) {
  if (text.size() > max_message_bytes) {
    throw MalformedMessage(fmt::format("it is longer than {} bytes", max_message_bytes));
  }
  if (nests_too_deep(text)) {
    throw MalformedMessage(fmt::format("it nests deeper than {} levels", max_message_depth));
  }
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    throw MalformedMessage(fmt::format("it is not JSON at byte {}", error.byte));
  } catch (const Json::out_of_range&) {
    throw MalformedMessage("it holds a number that is too large");
  }
}

std::string dump_message(const char* type, Json message) {
  message["type"] = type;
  return message.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Reader::Reader(const Json& object) : object_(object) {
  if (!object.is_object()) throw MalformedMessage("an object was expected");
}

std::string Reader::type() const {
  std::string name;
  required("type", name);
  return name;
}

const Json::array_t& Reader::list(const char* key) const {
  static const Json::array_t none;
  const Json* member = find(key);
  if (member == nullptr) return none;
  if (!member->is_array()) fail(key, "is not a list");
  return member->get_ref<const Json::array_t&>();
}

void Reader::fail(const char* key, const char* fault) {
  throw MalformedMessage(fmt::format("\"{}\" {}", key, fault));
}

const Json* Reader::find(const char* key) const {
  const auto member = object_.find(key);
  return member == object_.end() || member->is_null() ? nullptr : &*member;
}

void Reader::read(const Json& json, const char* key, bool& value) {
  if (!json.is_boolean()) fail(key, "is not true or false");
  value = json.get<bool>();
}

void Reader::read(const Json& json, const char* key, int& value) {
  double number = 0;
  read(json, key, number);
  if (std::abs(number) > std::numeric_limits<int>::max()) fail(key, "is out of range");
  value = static_cast<int>(number);
}

void Reader::read(const Json& json, const char* key, double& value) {
  if (!json.is_number()) fail(key, "is not a number");
  value = json.get<double>();
}

void Reader::read(const Json& json, const char* key, std::string& value) {
  if (!json.is_string()) fail(key, "is not a string");
  value = json.get<std::string>();
}

Json Writer::write(double value) { return std::isfinite(value) ? value : 0.0; }

}  // namespace epicycle::protocol

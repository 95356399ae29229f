#include "protocol/json.hpp"

#include <cmath>
#include <limits>

#include <fmt/core.h>

namespace epicycle::protocol {
namespace {

// Checked before parsing, so that a hostile message costs no memory. The parser's own depth
// callback takes quadratic time on a long list of objects.
void check_limits(std::string_view text) {
  if (text.size() > max_message_bytes) {
    throw MalformedMessage(fmt::format("it is longer than {} bytes", max_message_bytes));
  }
  int depth = 0;
  int values = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if (c == '}' || c == ']') --depth;
    const bool opens = c == '{' || c == '[';
    if (opens && ++depth > max_message_depth) {
      throw MalformedMessage(fmt::format("it nests deeper than {} levels", max_message_depth));
    }
    if ((opens || c == ',') && ++values > max_message_values) {
      throw MalformedMessage(fmt::format("it holds more than {} values", max_message_values));
    }
  }
}

}  // namespace

Json parse_message(std::string_view text) {
  check_limits(text);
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
  return member == nullptr ? none : elements(*member, key);
}

void Reader::unbounded(const char* key, double& value) const {
  if (const Json* member = find(key)) value = number(*member, key);
}

void Reader::fail(const char* key, const char* fault) {
  throw MalformedMessage(fmt::format("\"{}\" {}", key, fault));
}

const Json* Reader::find(const char* key) const {
  const auto member = object_.find(key);
  return member == object_.end() || member->is_null() ? nullptr : &*member;
}

const Json::array_t& Reader::elements(const Json& json, const char* key) {
  if (!json.is_array()) fail(key, "is not a list");
  if (json.size() > max_list_length) fail(key, "is too long a list");
  return json.get_ref<const Json::array_t&>();
}

double Reader::number(const Json& json, const char* key) {
  if (!json.is_number()) fail(key, "is not a number");
  return json.get<double>();
}

void Reader::read(const Json& json, const char* key, bool& value) {
  if (!json.is_boolean()) fail(key, "is not true or false");
  value = json.get<bool>();
}

void Reader::read(const Json& json, const char* key, int& value) {
  double exact = 0;
  read(json, key, exact);
  value = static_cast<int>(exact);
}

void Reader::read(const Json& json, const char* key, double& value) {
  value = number(json, key);
  if (std::abs(value) > std::numeric_limits<int>::max()) fail(key, "is out of range");
}

void Reader::read(const Json& json, const char* key, std::string& value) {
  if (!json.is_string()) fail(key, "is not a string");
  value = json.get<std::string>();
}

Json Writer::write(double value) { return std::isfinite(value) ? value : 0.0; }

}  // namespace epicycle::protocol

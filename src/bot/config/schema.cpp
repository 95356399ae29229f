#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string_view>

#include "bot/config/schema.hpp"
#include "bot/config/value.hpp"

namespace epicycle {
namespace {

nlohmann::ordered_json type_schema(const SettingSpec& setting) {
  switch (setting.kind) {
    case SettingSpec::Kind::number:
    case SettingSpec::Kind::integer:
      return {{"type", setting.kind == SettingSpec::Kind::number ? "number" : "integer"},
              {"minimum", as_json(setting.minimum)},
              {"maximum", as_json(setting.maximum)}};
    case SettingSpec::Kind::flag:
      return {{"type", "boolean"}};
    case SettingSpec::Kind::choice:
      return {{"type", "string"}, {"enum", setting.choices}};
    case SettingSpec::Kind::color:
      return {{"type", "string"}, {"format", "color-hex"}, {"pattern", "^#[0-9A-Fa-f]{6}$"}};
    default:
      return {{"type", "string"}};
  }
}

}  // namespace

std::string schema_text(const Config& defaults) {
  nlohmann::ordered_json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"},
                                   {"title", "Epicycle config file"},
                                   {"allowComments", true},  // Visual Studio Code reads this.
                                   {"type", "object"},
                                   {"additionalProperties", false}};
  schema["properties"]["$schema"]["type"] = "string";
  for (const auto& [setting, value] : defaults.items()) {
    auto& section = schema["properties"][std::string(setting.section())];
    section["type"] = "object";
    section["additionalProperties"] = false;
    auto& property = section["properties"][std::string(setting.name())];
    property = type_schema(setting);
    property["default"] = as_json(value);
    property["description"] = setting.meaning;
    if (setting.is_advanced) property["x-advanced"] = true;
    if (setting.games == SettingSpec::Games::team) property["x-games"] = {"twinduel"};
    if (setting.games == SettingSpec::Games::several_bots) {
      property["x-games"] = {"classic", "melee", "twinduel"};
    }
    for (const SettingSpec::Need& need : setting.needs) {
      auto& modes = property["x-only-with"].emplace_back();
      for (const auto& [key, values] : need) {
        for (const std::string_view text : values) {
          modes[std::string(key)].push_back(as_json(value_from_text(defaults.setting(key), text)));
        }
      }
    }
    if (setting.is_dropped) property["deprecationMessage"] = setting.meaning;
    // A key may also stand at the top level, under its full name.
    schema["patternProperties"][fmt::format("^{}[.]{}$", setting.section(), setting.name())]
          ["$ref"] =
              fmt::format("#/properties/{}/properties/{}", setting.section(), setting.name());
  }
  return schema.dump(2) + '\n';
}

}  // namespace epicycle

#include "bot/config/schema.hpp"

#include <nlohmann/json.hpp>

#include "bot/config/sample_table.hpp"

namespace epicycle {
namespace {

TEST(Schema, GivesEachKeyItsTypeRangeAndDefault) {
  const auto sections = nlohmann::json::parse(schema_text(sample_config())).at("properties");
  EXPECT_EQ(sections.at("drive"), R"({
    "type": "object", "additionalProperties": false, "properties": {
      "preferred_distance":
        {"type": "number", "minimum": 0.5, "maximum": 1000, "default": 400, "description": "How far."},
      "turns": {"type": "integer", "minimum": 1, "maximum": 20, "default": 5, "description": ""}
  }})"_json);
  EXPECT_EQ(sections.at("aim").at("properties"), R"({
    "mode": {"type": "string", "enum": ["left", "right"], "default": "right", "description": ""},
    "shadows": {"type": "boolean", "default": true, "description": ""}
  })"_json);
}

}  // namespace
}  // namespace epicycle

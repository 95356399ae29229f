#include "config/generated.hpp"

#include <nlohmann/json.hpp>

#include "config/sample_table.hpp"
#include "settings/table.hpp"
#include "support/scratch.hpp"

namespace epicycle {
namespace {

TEST(GeneratedFiles, MatchTheTable) {
  for (const auto& [path, text] : generated_files(Config(settings_table()))) {
    EXPECT_EQ(read_file(EPICYCLE_SOURCE_DIR "/" + path), text)
        << path << " is out of date. Run: cmake --build build --target generate";
  }
}

TEST(GeneratedFiles, SchemaGivesEachKeyItsTypeRangeAndDefault) {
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

TEST(GeneratedFiles, ReferenceHasARowForAKey) {
  EXPECT_THAT(reference_text(sample_config()),
              testing::HasSubstr("| `drive.preferred_distance` | `400` | "
                                 "a number from 0.5 to 1000 | How far. |\n"));
}

}  // namespace
}  // namespace epicycle

// The files in the repository that are made from the table of settings.
#pragma once

#include <string>
#include <vector>

#include "config/config.hpp"
#include "config/file.hpp"

namespace epicycle {

/// A JSON Schema for config files, which editors and tuners read.
std::string schema_text(const Config& defaults);

/// The reference page, in Markdown.
std::string reference_text(const Config& defaults);

struct GeneratedFile {
  /// From the root of the repository.
  std::string path;
  std::string text;
};

inline std::vector<GeneratedFile> generated_files(const Config& defaults) {
  return {{"config/default.json", config_text(defaults)},
          {"config/schema.json", schema_text(defaults)},
          {"docs/settings.md", reference_text(defaults)}};
}

}  // namespace epicycle

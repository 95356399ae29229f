// Lets a test read a recording as plain JSON, without the arena's own reader.
#pragma once

#include <zlib.h>

#include <array>
#include <filesystem>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace epicycle::arena {

/// Returns the JSON documents of a gzip file that holds one on each line.
inline std::vector<nlohmann::json> read_json_lines(const std::filesystem::path& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.string().c_str(), "rb"),
                                                        gzclose);
  if (!file) throw std::runtime_error("cannot open " + path.string());
  std::stringstream text;
  std::array<char, 1 << 16> block{};
  for (int size = 0; (size = gzread(file.get(), block.data(), block.size())) > 0;) {
    text.write(block.data(), size);
  }
  std::vector<nlohmann::json> documents;
  for (std::string line; std::getline(text, line);)
    documents.push_back(nlohmann::json::parse(line));
  return documents;
}

}  // namespace epicycle::arena

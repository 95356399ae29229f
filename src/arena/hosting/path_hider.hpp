// Takes the folders of the machine that ran a league out of text, since its page may be published.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "arena/tournament/run_log.hpp"

namespace epicycle::arena::league_page {

class PathHider {
 public:
  explicit PathHider(const RunLog& run_log);

  /// Returns `text` with each path in a folder of bots made relative to that folder, and with
  /// every other absolute path cut down to its last part, as in `…/decoder.py`.
  [[nodiscard]] std::string hide(std::string_view text) const;

 private:
  /// A folder whose path is known. Only in such a path can a space be told from the path's end.
  struct Folder {
    std::string path{};
    bool holds_bots = false;
  };

  /// Adds a folder and those above it, both as it is named and with its links resolved.
  void add(const std::filesystem::path& folder, bool holds_bots);
  /// Returns the longest known folder that `text` begins with, or null.
  [[nodiscard]] const Folder* folder_at(std::string_view text) const;

  std::vector<Folder> folders_;
};

}  // namespace epicycle::arena::league_page

// Takes the user's folders out of text that may be published, such as a stack trace in a
// recording or on a league's page.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace epicycle::arena::hosting {

class PathHider {
 public:
  /// A new hider knows the home folder and the working directory.
  PathHider();

  /// Makes the folder that holds `directory` known as a folder of bots. An empty path is ignored.
  void add_bot(const std::filesystem::path& directory);
  /// Makes any other folder known.
  void add_folder(const std::filesystem::path& folder) { add(folder, false); }

  /// Returns `text` with each path in a folder of bots made relative to that folder, and with
  /// every other absolute path cut down to its last part, as in `…/decoder.py`.
  [[nodiscard]] std::string hide(std::string_view text) const;

 private:
  /// A folder whose path is known, and may have spaces. Any other path ends at its first space.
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

}  // namespace epicycle::arena::hosting

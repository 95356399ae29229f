// Lists the bot directories in a folder, and finds a team's members among them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "api/protocol/manifest.hpp"

namespace epicycle::protocol {

/// A BotFolder holds the manifests of the bot directories in one folder.
class BotFolder {
 public:
  struct Entry {
    std::filesystem::path directory;
    Manifest manifest;
  };

  /// Reads the manifest of each directory in `folder`.
  explicit BotFolder(std::filesystem::path folder);

  /// Returns the directories whose manifests could be read, in order of name.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

  /// Returns the directory of a team's member. That is the bot whose manifest has the name and
  /// version in `member`, as in `Spin Bot 1.0`, or else the directory called `member`. Throws a
  /// std::runtime_error with the reason if there is none, or if two manifests match.
  [[nodiscard]] std::filesystem::path find_member(const std::string& member) const;

 private:
  /// Returns hints for the error message: other versions of `member`, and unreadable manifests.
  [[nodiscard]] std::string near_misses(const std::string& member) const;

  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  /// The error message of each manifest that could not be read.
  std::vector<std::string> faults_;
};

/// Returns the text by which teams and servers refer to a bot, as in `Spin Bot 1.0`.
inline std::string name_and_version(const Identity& bot) { return bot.name + ' ' + bot.version; }

}  // namespace epicycle::protocol

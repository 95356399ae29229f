// A folder of bot directories, in which a team finds its members.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "api/protocol/manifest.hpp"

namespace epicycle::protocol {

class BotFolder {
 public:
  struct Entry {
    std::filesystem::path directory;
    Manifest manifest;
  };

  /// Reads the manifest of each directory in `folder`.
  explicit BotFolder(std::filesystem::path folder);

  /// The directories that have a manifest which can be read, in order of name.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

  /// The directory of a team's member: the bot whose manifest has that name and version, as in
  /// `Spin Bot 1.0`, or else the directory that is called so. Throws std::runtime_error, with the
  /// reason, if there is none or if two manifests fit.
  [[nodiscard]] std::filesystem::path find_member(const std::string& member) const;

 private:
  [[nodiscard]] std::string near_misses(const std::string& member) const;

  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  /// What is wrong with each manifest that cannot be read.
  std::vector<std::string> faults_;
};

/// How teams and servers refer to a bot, as in `Spin Bot 1.0`.
inline std::string name_and_version(const Identity& bot) { return bot.name + ' ' + bot.version; }

}  // namespace epicycle::protocol

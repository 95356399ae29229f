// Remembers, from one run to the next, the files that bots have written in their own directories. A
// stored battle says how its bots left their files, but a bot goes on writing in battles that are
// never stored, such as one that is interrupted.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "arena/tournament/bot_watch.hpp"

namespace epicycle::arena {

/// The hidden file `.NAME.bots` beside a results file. It exists only if a bot has written to its
/// directory. If it is lost or damaged, no more happens than that some battles are played again.
class LearningLog {
 public:
  explicit LearningLog(const std::filesystem::path& results);

  /// Returns the fingerprint under which the bot in `directory` played, if nobody but the bot has
  /// changed its files since. After a run that was killed, any file that the bot is known to write
  /// may differ.
  [[nodiscard]] std::optional<std::string> fingerprint_of(const std::filesystem::path& directory,
                                                          const BotSnapshot& now) const;

  /// Notes a bot's files. `is_playing` says whether it may go on to write more.
  void note(const std::filesystem::path& directory, const std::string& fingerprint,
            BotSnapshot files, bool is_playing);

  /// Writes the file if anything new has been noted. Throws std::system_error if that fails.
  void save();

 private:
  struct Entry {
    std::string fingerprint{};
    BotSnapshot files{};
    bool is_playing = false;

    bool operator==(const Entry&) const = default;
  };

  [[nodiscard]] std::string key_of(const std::filesystem::path& directory) const;

  std::filesystem::path file_;
  /// The entry of each bot, by the path of its directory from the folder of the results file.
  std::map<std::string, Entry> entries_;
  bool has_news_ = false;
};

}  // namespace epicycle::arena

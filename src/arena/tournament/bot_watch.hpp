// Follows the files of hosted bots while battles are played, and tells what a bot writes itself
// from what somebody else replaces.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <string>

#include "api/os/os.hpp"
#include "arena/tournament/bot_files.hpp"

namespace epicycle::arena {

/// A bot's files at one moment. Each is named by its directory's name and its path from there.
struct BotSnapshot {
  std::map<std::string, std::uint64_t> hashes{};
  /// The files that the bot has been seen to write itself.
  std::set<std::string> written{};

  bool operator==(const BotSnapshot&) const = default;
};

/// Returns whether a bot could itself have turned the files of `before` into those of `after`, by
/// writing the files that it is known to write, and adding more of the same kind beside them.
bool differs_only_in_written_files(const BotSnapshot& before, const BotSnapshot& after);

/// Watches bot directories and single programs. A bot is taken to have written its data files
/// while it is running, and whatever it compiles when it is first launched. Any other difference is
/// a change, which makes it another bot. All methods are thread-safe, and take the paths of one
/// bot.
class BotWatch {
 public:
  using Paths = std::span<const std::filesystem::path>;

  /// The moments in a battle at which its bots' files are looked at.
  enum class Moment { launch, joined, end, other };

  /// Compares the files with what they were at the last look. The first look only takes note.
  void look(Paths paths, Moment moment = Moment::other);

  /// Returns a file in which a look has found a change, or an empty path if there is none.
  [[nodiscard]] std::filesystem::path changed_file(Paths paths) const;

  /// Takes all bots as they are now, so that none counts as changed.
  void accept_changes();

  /// Returns the files as they were at the last look.
  [[nodiscard]] BotSnapshot snapshot(Paths paths) const;

 private:
  struct File {
    FileKind kind = FileKind::data;
    os::FileStamp stamp{};
    std::uint64_t hash = 0;
    /// Whether the file was so new when it was hashed that another write might not change its
    /// stamp.
    bool is_fresh = false;
  };
  using Files = std::map<std::string, File>;

  struct Directory {
    Files files{};
    std::set<std::string> written{};
    /// The number of battles in which the bot is running.
    int running = 0;
    bool has_joined = false;
    /// Whether the bot has been seen to build its own program.
    bool builds = false;
    int data_edits = 0;
    std::filesystem::path changed_file{};
  };

  static Files read_files(const std::filesystem::path& path, const Files& known);
  /// Returns whether the bot itself added, touched or removed the file `name`.
  static bool is_written_by_bot(Directory& directory, const std::string& name, FileKind kind);
  static void compare(const std::filesystem::path& path, Directory& directory);

  mutable std::mutex mutex_;
  std::map<std::filesystem::path, Directory> directories_;
};

}  // namespace epicycle::arena

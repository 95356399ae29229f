// Reads and writes the file of `--results`, which has a line of JSON for each finished battle.
// docs/league.md describes its format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/os/file_lock.hpp"
#include "api/os/os.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/setup.hpp"

namespace epicycle::arena {

struct StoredBattle {
  /// The value of `--seed` for the command that played the battle.
  std::uint64_t seed = 0;
  /// The number of this battle among those of the same line-up, from 1.
  int number = 0;
  /// The seed of this battle itself, which an older release did not store.
  std::optional<std::uint64_t> start_seed{};
  BattleResult result{};
  /// For each side, the fingerprint that identifies the bot, which dates from before it first wrote
  /// to its own directory. `left_as` has the fingerprint of its files after this battle.
  std::vector<std::string> fingerprints{};
  std::vector<std::string> left_as{};
  /// The path of the battle's recording. It is empty if the battle was not recorded.
  std::filesystem::path recording{};
};

/// Returns the server by whose rules the file's first battle was played, or nothing if there is no
/// such file or battle. It reports no errors; `ResultsFile` does that.
std::optional<Server> stored_server(const std::filesystem::path& file);

/// Returns whether a file that begins with these bytes is a results file.
bool starts_as_results(std::string_view start);

/// Returns the path of a hidden file that belongs to a results file, such as `.NAME.lock`.
std::filesystem::path companion_of(const std::filesystem::path& results,
                                   std::string_view extension);

/// A results file that one run has to itself. A sync tool or the user may still replace or delete
/// it, and then the battles that it has lost are written to it again.
class ResultsFile {
 public:
  /// Locks the file, and reads it if it exists. Throws UsageError if another run is using it or it
  /// holds anything but results of this setup, and std::system_error if it cannot be read and
  /// written.
  ResultsFile(const std::filesystem::path& file, const Setup& setup, bool is_official);

  /// Returns the battles that the file held when it was opened.
  [[nodiscard]] const std::vector<StoredBattle>& battles() const { return battles_; }

  /// Appends a battle and flushes it at once, so that it survives if the process is killed. Throws
  /// std::system_error if it cannot be written.
  void append(const StoredBattle& battle);

  /// Reads the file again, and appends the battles that have gone from it. Throws std::system_error
  /// if it cannot be written.
  void restore();

  /// Returns a message for the user if the file was replaced by one that is not ours to write to,
  /// so that the battles went to another. Otherwise it returns an empty string.
  [[nodiscard]] const std::string& diversion() const { return diversion_; }

 private:
  /// The lock is on a file of its own, so that it outlasts a replacement of the results file.
  struct Lock {
    explicit Lock(const std::filesystem::path& results);
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() { lock->remove_file(); }

    std::optional<os::FileLock> lock;
  };

  struct Contents {
    std::vector<StoredBattle> battles{};
    std::vector<std::string> lines{};
  };

  /// Reads the file, drops a last line that was only partly written, and leaves the file ready to
  /// be appended to.
  Contents load();
  /// Parses the file's text into `contents`, and returns how many bytes to keep.
  std::size_t parse(std::string_view text, Contents& contents) const;
  void write(const std::string& text);

  std::filesystem::path file_;
  /// The folder that holds the file. The paths of recordings are stored relative to it.
  std::filesystem::path folder_;
  Setup setup_;
  bool is_official_;
  Lock lock_;
  std::vector<StoredBattle> battles_;
  /// The lines that were read when the file was opened, and those that we have appended since.
  std::vector<std::string> lines_;
  /// The file's stamp when we last read or wrote it.
  os::FileStamp stamp_;
  std::string diversion_;
};

}  // namespace epicycle::arena

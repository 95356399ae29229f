// Reads and writes the file of `--results`, which has a line of JSON for each finished battle.
// docs/league.md describes its format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "arena/simulator/score.hpp"
#include "arena/simulator/setup.hpp"

namespace epicycle::arena {

struct StoredBattle {
  /// The value of `--seed` for the command that played the battle.
  std::uint64_t seed = 0;
  /// The number of this battle among those of the same line-up, from 1.
  int number = 0;
  BattleResult result{};
  /// Each side's fingerprint before the battle and, in `left_as`, after it. They differ if the bot
  /// wrote to its own directory.
  std::vector<std::string> fingerprints{};
  std::vector<std::string> left_as{};
  /// The path of the battle's recording. It is empty if the battle was not recorded.
  std::filesystem::path recording{};
};

/// Returns the server by whose rules the file's first battle was played, or nothing if there is no
/// such file or battle. It reports no errors; `ResultsFile` does that.
std::optional<Server> stored_server(const std::filesystem::path& file);

class ResultsFile {
 public:
  /// Reads the file if it exists, and opens it for appending. Throws UsageError if it holds
  /// anything but results of this setup, and std::system_error if it cannot be read and written.
  ResultsFile(std::filesystem::path file, const Setup& setup, bool is_official);

  /// Returns the battles that the file held when it was opened.
  [[nodiscard]] const std::vector<StoredBattle>& battles() const { return battles_; }

  /// Appends a battle and flushes it at once, so that it survives if the process is killed. Throws
  /// std::system_error if it cannot be written.
  void append(const StoredBattle& battle);

 private:
  /// Parses the file's text into `battles_`, and returns how many bytes to keep. A last line that
  /// was only partly written is not kept.
  std::size_t read(std::string_view text);
  [[noreturn]] void fail() const;

  std::filesystem::path file_;
  /// The folder that holds the file. The paths of recordings are stored relative to it.
  std::filesystem::path folder_;
  Setup setup_;
  bool is_official_;
  std::vector<StoredBattle> battles_;
  std::ofstream stream_;
};

}  // namespace epicycle::arena

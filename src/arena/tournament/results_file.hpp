// The file of `--results`: a JSON line for each finished battle. docs/league.md has its format.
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
  /// What `--seed` was.
  std::uint64_t seed = 0;
  /// Which of the battles between these bots it is, from 1.
  int number = 0;
  BattleResult result{};
  /// By side: the bot that played, and what its files were afterwards. A bot may write to them.
  std::vector<std::string> fingerprints{};
  std::vector<std::string> left_as{};
  /// Empty if it was not recorded.
  std::filesystem::path recording{};
};

/// The server by whose rules the file's first battle was played. Nothing if there is no such file
/// or battle; `ResultsFile` says what is wrong with a file that holds something else.
std::optional<Server> stored_server(const std::filesystem::path& file);

class ResultsFile {
 public:
  /// Reads the file, if there is one. Throws UsageError if it holds anything but results on these
  /// terms, and std::system_error if it cannot be read and written.
  ResultsFile(std::filesystem::path file, const Setup& setup, bool is_official);

  /// Those that it held when it was opened.
  [[nodiscard]] const std::vector<StoredBattle>& battles() const { return battles_; }

  /// Hands the line to the system at once, so that it outlasts a kill. Throws std::system_error.
  void append(const StoredBattle& battle);

 private:
  /// Returns how many bytes of it are whole lines.
  std::size_t read(std::string_view text);
  [[noreturn]] void fail() const;

  std::filesystem::path file_;
  /// That of the file, from which it names recordings.
  std::filesystem::path folder_;
  Setup setup_;
  bool is_official_;
  std::vector<StoredBattle> battles_;
  std::ofstream stream_;
};

}  // namespace epicycle::arena

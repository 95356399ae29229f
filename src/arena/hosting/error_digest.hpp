// Picks out of a bot's error output the few lines that tell its author what went wrong.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "arena/simulator/score.hpp"

namespace epicycle::arena::hosting {

/// Counts lines of error output, and keeps a bounded excerpt of them. Java names an exception above
/// its stack trace and Python below it, and either may be buried in other output. So the excerpt
/// has the first lines, the last lines, and the lines around the first few different exceptions.
class ErrorDigest {
 public:
  /// Adds one line, which must be valid UTF-8 and have no line end. It came at `time`.
  void add(std::string line, BattleTime time = {});

  [[nodiscard]] ErrorOutput summary() const;

  /// Returns the different exceptions or, if there is output but no exception, the first line.
  [[nodiscard]] std::vector<BotError> error_list() const;

 private:
  /// Counts the exception that the line of this number names, unless it has been counted.
  void count_exception(const std::string& line, std::int64_t number, BattleTime time);
  /// Notes that `line` names an exception, and keeps the latest `context` lines if it is a new one.
  void note_exception(const std::string& line, std::size_t context);

  std::int64_t lines_ = 0;
  std::deque<std::string> latest_;
  /// The lines of the excerpt apart from the last ones, by their numbers from 1.
  std::map<std::int64_t, std::string> kept_;
  std::vector<std::string> exceptions_;
  /// The lines up to this number are kept as they arrive.
  std::int64_t keep_until_ = 2;
  bool is_in_traceback_ = false;
  std::vector<BotError> counted_exceptions_;
  std::int64_t last_counted_line_ = 0;
  /// The first line, with the number of lines that are like it.
  BotError first_line_;
};

}  // namespace epicycle::arena::hosting

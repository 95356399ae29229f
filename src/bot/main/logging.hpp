// Sets up and ends the program's log.
#pragma once

#include <string>

namespace epicycle {

/// Sends the log to standard output, from `level` up. Standard error is kept for the error that
/// ends the program, because the GUI opens a window for every line there. A thread of its own
/// does the writing, and a reader that falls behind loses the oldest lines and delays nothing.
void start_logging(const std::string& level);
void set_log_level(const std::string& level);

/// Ends the log. Returns false if its reader does not take the last lines promptly; standard
/// output is then blocked, and the program can end only by `std::_Exit`.
[[nodiscard]] bool finish_logging();

}  // namespace epicycle

#pragma once

#include <string>

namespace epicycle {

/// Sends the log to standard output, from `level` up. Standard error is kept for the error that
/// ends the program, because the GUI opens a window for every line there.
void start_logging(const std::string& level);

}  // namespace epicycle

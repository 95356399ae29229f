// What the build has compiled into the program from bot.json and cmake/launcher.cmd.
#pragma once

#include "epicycle/identity.hpp"

namespace epicycle {

/// Returns what bot.json said when the program was built.
Identity built_in_identity();

/// The script with which the booter starts a bot on Windows.
extern const char* const windows_launcher;

}  // namespace epicycle

#pragma once

#include "epicycle/identity.hpp"

namespace epicycle {

/// What bot.json said when the program was built.
Identity built_in_identity();

/// The text of launcher.cmd.
extern const char* const windows_launcher;

}  // namespace epicycle

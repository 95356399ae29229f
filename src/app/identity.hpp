#pragma once

#include "epicycle/identity.hpp"

namespace epicycle {

/// What bot.json said when the program was built.
Identity built_in_identity();

}  // namespace epicycle

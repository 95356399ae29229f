#pragma once

#include "bot/settings/settings.hpp"

namespace epicycle {

/// `settings`, with smaller searches if a turn is so short that they might overrun it. The bot
/// reads no clock, so this is all that it does about time.
Settings within_timeout(Settings settings, int turn_timeout_us);

}  // namespace epicycle

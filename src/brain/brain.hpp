#pragma once

#include <cstdint>
#include <memory>

#include "epicycle/bot.hpp"

namespace epicycle {

struct Settings;

/// Epicycle itself. The same settings, seed and ticks give the same intents.
std::unique_ptr<Bot> make_epicycle(const Settings& settings, std::uint64_t seed);

}  // namespace epicycle

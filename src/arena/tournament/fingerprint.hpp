// Tells whether a bot is still the one that played a stored battle.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "arena/tournament/competitor.hpp"

namespace epicycle::arena {

/// The same on every machine and in every release, since files hold it. It stops no cheat.
std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash = 0);

/// `CODE-REST`. For a directory, those are hashes of the files that only people write, and of the
/// others but for logs and caches. For Epicycle, they stand for its version and its settings.
std::string fingerprint_of(const Competitor& competitor);

bool have_same_code(std::string_view fingerprint, std::string_view other);

}  // namespace epicycle::arena

// Fingerprints of bots, by which a league tells whether a bot has changed since it played a stored
// battle.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "arena/tournament/competitor.hpp"

namespace epicycle::arena {

/// Returns a hash of `bytes` that continues from `hash`. Results files store it, so it must be the
/// same on every machine and in every release. It is not cryptographic, and does not stop cheating.
std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash = 0);

/// Returns a competitor's fingerprint, in the form `CODE-REST`. For a directory, CODE is a hash of
/// the source files, scripts and configuration, and REST is a hash of all other files except logs
/// and caches. For Epicycle, they are hashes of its version and its settings.
std::string fingerprint_of(const Competitor& competitor);

/// Returns whether two fingerprints have the same CODE part.
bool have_same_code(std::string_view fingerprint, std::string_view other);

}  // namespace epicycle::arena

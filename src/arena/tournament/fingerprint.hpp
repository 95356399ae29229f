// Fingerprints of bots, by which a league tells whether a bot has changed since it played a stored
// battle.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "arena/tournament/competitor.hpp"

namespace epicycle::arena {

/// Returns a hash of `bytes` that continues from `hash`. Results files store it, so it must be the
/// same on every machine and in every release. It is not cryptographic, and does not stop cheating.
std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash = 0);

/// Returns a hash of a file's bytes that continues from `hash`. A file that cannot be read counts
/// as empty.
std::uint64_t hash_of_file(const std::filesystem::path& file, std::uint64_t hash = 0);

/// Returns a competitor's fingerprint, in the form `CODE-REST`. For a directory, CODE is a hash of
/// the commonest kinds of source file, and REST is a hash of its other files. For Epicycle, they
/// are hashes of the program that plays it and of its settings. A sparring bot goes by its name
/// alone.
std::string fingerprint_of(const Competitor& competitor, bool is_official);

/// Returns whether two fingerprints have the same CODE part.
bool have_same_code(std::string_view fingerprint, std::string_view other);

}  // namespace epicycle::arena

// Plays a bot for a moment, and says whether it is fit to be handed in.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "arena/hosting/boot.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/setup.hpp"
#include "arena/tournament/competitor.hpp"

namespace epicycle::arena {

/// What a bot did in its short battle.
struct Trial {
  RunStatus status{};
  PlayTally play{};
  /// The turns played, with those of a round that was broken off.
  std::int64_t turns = 0;
  /// The bots on the side. `status` adds up their late and skipped turns.
  std::int64_t members = 1;
};

/// Plays a battle for the sake of the first competitor in `line_up`. It is broken off if it takes
/// more than a few seconds a round.
Trial play_trial(const Setup& setup, std::span<const Competitor> line_up,
                 const hosting::HostOptions& host_options);

enum class Health { plays, throws, fails, slow, no_bot };

/// What a `Health` is called in JSON, and in a table.
struct HealthName {
  const char* key;
  const char* words;
};

HealthName health_name(Health health);

struct Diagnosis {
  Health health = Health::plays;
  /// One line that says why. It may quote the bot, and so may `details`.
  std::string reason{};
  /// The bot's own output, if that helps to find the fault.
  std::string details{};
};

/// Returns what a trial says of a bot. An exception explains a failure, and either explains skipped
/// turns, so they are looked for in that order.
Diagnosis diagnose(const Trial& trial, const Setup& setup);

/// A bot, or something else that stood where a bot should be.
struct CheckedEntry {
  std::string name{};
  /// The entry's file or directory. A built-in bot has none.
  std::filesystem::path path{};
  Diagnosis diagnosis{};
};

}  // namespace epicycle::arena

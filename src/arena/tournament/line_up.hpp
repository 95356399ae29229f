// Checks that some competitors can meet in one battle, and makes the sides that play it.
#pragma once

#include <span>
#include <vector>

#include "arena/hosting/boot.hpp"
#include "arena/simulator/player.hpp"
#include "arena/simulator/setup.hpp"
#include "arena/tournament/competitor.hpp"

namespace epicycle::arena {

/// Throws UsageError unless these competitors can meet in one battle of this game on this field.
void check_line_up(std::span<const Competitor> line_up, const GameType& game, const Field& field);

/// Makes or starts new bots for one battle. Each bot in this process gets a seed that is derived
/// from the setup's seed and its place in the line-up.
std::vector<Side> make_sides(std::span<const Competitor> line_up, const Setup& setup,
                             const hosting::HostOptions& host_options);

/// Returns how to start a competitor as processes. Throws UsageError for a sparring bot, which runs
/// only inside the arena.
hosting::LaunchSpec launch_spec_of(const Competitor& competitor);

}  // namespace epicycle::arena

// From contenders to the sides of one battle.
#pragma once

#include <span>
#include <vector>

#include "arena/hosting/boot.hpp"
#include "arena/simulator/player.hpp"
#include "arena/simulator/setup.hpp"
#include "arena/tournament/competitor.hpp"

namespace epicycle::arena {

/// Throws UsageError unless these contenders can meet in one battle.
void check_line_up(std::span<const Competitor> line_up, const GameType& game, const Field& field);

/// Makes the bots afresh, each with a seed that follows from the setup's and from its place.
std::vector<Side> make_sides(std::span<const Competitor> line_up, const Setup& setup,
                             const hosting::HostOptions& host_options);

/// The contender as programs that a server can start. Throws UsageError for a built-in bot.
hosting::LaunchSpec launch_spec_of(const Competitor& competitor);

}  // namespace epicycle::arena

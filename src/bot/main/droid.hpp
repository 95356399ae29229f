#pragma once

#include "bot/main/own_team.hpp"
#include "bot/settings/settings.hpp"
#include "epicycle/identity.hpp"

namespace epicycle {

/// Whether to join as a droid. Twins that share a config cannot tell before the handshake which of
/// them is which, so both keep their radars. Logs why, if the bot is or would be blind.
bool joins_as_droid(const TeamSettings& settings, const Identity& identity, const OwnTeam& team);

}  // namespace epicycle

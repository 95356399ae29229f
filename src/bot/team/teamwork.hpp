// Shares the work of a team: who scans which enemy, and whom to shoot at.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "bot/team/update.hpp"
#include "bot/tracking/known_bots.hpp"
#include "bot/tracking/tracker.hpp"

namespace epicycle {

/// Our side in one round. There is no leader: each teammate works out the same division of labour
/// from the updates, so any of them may fall silent. A bot with no team is a team of one.
class Teamwork {
 public:
  Teamwork(const Settings& settings, const Game& game) : settings_(settings), game_(game) {}

  /// Takes in the updates among this tick's messages. Returns the teammates' ticks that are new to
  /// us, each with a scan of its sender added.
  std::span<const Tick> receive(const Tick& tick);

  /// Whether we have teammates, and the settings let us send them updates.
  bool sends_updates() const;

  /// Returns everybody that we know of. The result is valid until the next call or the tracker's
  /// next update.
  KnownBots survey(const Tick& tick, const Tracker& tracker);

  /// Returns the bots that our radar is to keep fresh. There are none while a bot has yet to be
  /// found, or to be found dead.
  std::span<const Track> radar_targets(const Tick& tick, const Tracker& tracker);

 private:
  const TeamUpdate* fresh_update_from(BotId teammate, const Tick& tick) const;
  BotId choose_focus(const Tick& tick, const Tracker& tracker) const;

  const Settings& settings_;
  const Game& game_;
  /// The last update from each teammate.
  std::map<BotId, TeamUpdate> latest_;

  // These hold what the functions above return.
  std::vector<Tick> relayed_;
  std::vector<Teammate> teammates_;
  std::vector<FriendlyBullet> bullets_;
  std::vector<Track> watched_;
};

/// Whether the settings ask for a droid. A droid knows only what it is told, so it needs messages.
bool wants_to_be_droid(const Settings& settings);

}  // namespace epicycle

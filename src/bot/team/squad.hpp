#pragma once

#include <map>
#include <span>
#include <vector>

#include "bot/settings/settings.hpp"
#include "bot/team/update.hpp"
#include "bot/tracking/known_bots.hpp"
#include "bot/tracking/tracker.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// Our side in one round: where the teammates are going, and who does what. There is no leader.
/// Each works out the same division of labour from the updates, so any of them may fall silent. A
/// bot with no team is a squad of one.
class Squad {
 public:
  Squad(const TeamSettings& settings, const Game& game) : settings_(settings), game_(game) {}

  /// Takes in this turn's updates, and returns those of their ticks that are news, each with a scan
  /// of its sender.
  std::span<const Tick> hear(std::span<const TeamUpdate> updates);

  /// Valid until the next call, or the tracker's next update.
  KnownBots survey(const Tick& tick, const Tracker& tracker);

  /// The bots that our radar is to keep fresh. None while one is to be found, or found dead.
  std::span<const Track> radar_targets(const Tick& tick, const Tracker& tracker);

 private:
  const TeamUpdate* word_from(BotId mate, const Tick& tick) const;
  BotId choose_focus(const Tick& tick, const Tracker& tracker) const;

  const TeamSettings& settings_;
  const Game& game_;
  std::map<BotId, TeamUpdate> latest_;
  std::vector<Tick> relayed_;
  std::vector<Mate> mates_;
  std::vector<FriendlyBullet> bullets_;
  std::vector<Track> watched_;
};

}  // namespace epicycle

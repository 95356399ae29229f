// Tells a battle as a server tells it to an observer.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "arena/recording/observer.hpp"
#include "arena/simulator/player.hpp"
#include "arena/simulator/world.hpp"

namespace epicycle::arena {

/// The bots of `sides`, numbered as in a battle. A lone bot has the name of its side.
std::vector<protocol::observer::Participant> participants_of(std::span<const Side> sides);

/// Takes each message that belongs in a recording, as the server sent it.
using MessageSink = std::function<void(std::string_view)>;

class ObserverFeed {
 public:
  /// There is one participant for each tank, in the same order.
  ObserverFeed(std::vector<protocol::observer::Participant> participants, MessageSink sink);

  /// Tells the turn just played, and whatever began or ended with it.
  void operator()(const World& world) const;

 private:
  void send_results(const World& world) const;

  std::vector<protocol::observer::Participant> participants_;
  MessageSink sink_;
};

}  // namespace epicycle::arena

// Turns a simulated battle into the messages that a server would send to an observer, which are the
// lines of a recording.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "arena/recording/observer.hpp"
#include "arena/simulator/player.hpp"
#include "arena/simulator/world.hpp"

namespace epicycle::arena {

/// Returns the bots of `sides`, with the ids that they get in a battle. A lone bot has the name of
/// its side.
std::vector<protocol::observer::Participant> participants_of(std::span<const Side> sides);

/// A callback for each message that belongs in a recording, as JSON text.
using MessageSink = std::function<void(std::string_view)>;

/// An observer of a battle that encodes each turn and passes the messages to a sink.
class ObserverFeed {
 public:
  /// `participants` must have one element for each tank of the world, in the same order.
  ObserverFeed(std::vector<protocol::observer::Participant> participants, MessageSink sink);

  /// Sends the turn that was just played, along with the start or end of any round or game that it
  /// brings.
  void operator()(const World& world) const;

 private:
  void send_results(const World& world) const;

  std::vector<protocol::observer::Participant> participants_;
  MessageSink sink_;
};

}  // namespace epicycle::arena

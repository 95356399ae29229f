#include "arena/recording/observer_feed.hpp"

#include <algorithm>
#include <utility>

#include "api/protocol/codec.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/simulator/score.hpp"

namespace epicycle::arena {

namespace observer = protocol::observer;

std::vector<observer::Participant> participants_of(std::span<const Side> sides) {
  std::vector<observer::Participant> participants;
  int teams = 0;
  for (const Side& side : sides) {
    const int team_id = side.members.size() > 1 ? ++teams : 0;
    for (const Member& member : side.members) {
      participants.push_back({static_cast<BotId>(participants.size() + 1),
                              team_id != 0 ? member.name : side.name, member.version,
                              member.is_droid, team_id, side.name, side.version,
                              member.player->colors(), member.player->conduct()});
    }
  }
  return participants;
}

ObserverFeed::ObserverFeed(std::vector<observer::Participant> participants, MessageSink sink)
    : participants_(std::move(participants)), sink_(std::move(sink)) {}

void ObserverFeed::operator()(const World& world) const {
  if (world.round == 1 && world.turn == 1) {
    sink_(observer::encode_game_started(game_for(world, world.tanks.front()), participants_));
  }
  if (world.turn == 1) sink_(protocol::encode(protocol::RoundStarted{world.round}));

  std::vector<observer::BotTurn> bots;
  bots.reserve(world.tanks.size());
  for (std::size_t i = 0; i < world.tanks.size(); ++i) {
    const Tank& tank = world.tanks[i];
    bots.push_back(
        {participants_[i], tank.tick, tank.in_play, tank.drawing, tank.intent, tank.note});
  }
  sink_(observer::encode_tick(bots));
  if (world.round_over) send_results(world);
}

void ObserverFeed::send_results(const World& world) const {
  std::vector<observer::Standing> standings;
  for (const Score& score : world.side_scores) {
    const auto member =
        std::ranges::find(world.tanks, static_cast<int>(standings.size()), &Tank::side);
    standings.push_back({participants_[static_cast<std::size_t>(member - world.tanks.begin())],
                         reported_results(score)});
  }
  sink_(observer::encode_round_ended(world.round, world.turn, standings));
  if (world.round == world.setup.rounds) {
    sink_(observer::encode_game_ended(world.round, standings));
  }
}

}  // namespace epicycle::arena

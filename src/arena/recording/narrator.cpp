#include "arena/recording/narrator.hpp"

#include <algorithm>
#include <utility>

#include "api/protocol/codec.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/simulator/wire_results.hpp"

namespace epicycle::arena {

namespace observer = protocol::observer;

std::vector<observer::Participant> participants_of(std::span<const Side> sides) {
  std::vector<observer::Participant> participants;
  int teams = 0;
  for (const Side& side : sides) {
    const int team_id = side.seats.size() > 1 ? ++teams : 0;
    for (const Seat& seat : side.seats) {
      participants.push_back({static_cast<BotId>(participants.size() + 1),
                              team_id != 0 ? seat.name : side.name, seat.version, seat.is_droid,
                              team_id, side.name, side.version, seat.player->colors()});
    }
  }
  return participants;
}

Narrator::Narrator(std::vector<observer::Participant> participants, Listener listener)
    : participants_(std::move(participants)), listener_(std::move(listener)) {}

void Narrator::operator()(const World& world) const {
  if (world.round == 1 && world.turn == 1) {
    listener_(observer::encode_game_started(game_for(world, world.tanks.front()), participants_));
  }
  if (world.turn == 1) listener_(protocol::encode(protocol::RoundStarted{world.round}));

  std::vector<observer::BotTurn> bots;
  bots.reserve(world.tanks.size());
  for (std::size_t i = 0; i < world.tanks.size(); ++i) {
    const Tank& tank = world.tanks[i];
    bots.push_back(
        {participants_[i], tank.tick, tank.in_play, tank.drawing, tank.intent, tank.note});
  }
  listener_(observer::encode_tick(bots));
  if (world.round_over) tell_results(world);
}

void Narrator::tell_results(const World& world) const {
  std::vector<observer::Standing> standings;
  for (const Score& score : world.side_scores) {
    const auto member =
        std::ranges::find(world.tanks, static_cast<int>(standings.size()), &Tank::side);
    standings.push_back({participants_[static_cast<std::size_t>(member - world.tanks.begin())],
                         wire_results(score)});
  }
  listener_(observer::encode_round_ended(world.round, world.turn, standings));
  if (world.round == world.setup.rounds) {
    listener_(observer::encode_game_ended(world.round, standings));
  }
}

}  // namespace epicycle::arena

#include "arena/recording/recorded_bots.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "api/protocol/codec.hpp"
#include "arena/recording/decode.hpp"
#include "arena/recording/line_reader.hpp"

namespace epicycle::arena {
namespace {

namespace observer = protocol::observer;

RecordedBot recorded_bot(const observer::GameStarted& started, const observer::Participant& me) {
  RecordedBot recorded{me.name, started.game};
  recorded.game.my_id = me.id;
  for (const auto& bot : started.participants) {
    if (me.team_id != 0 && bot.team_id == me.team_id && bot.id != me.id) {
      recorded.game.teammates.push_back(bot.id);
    }
  }
  return recorded;
}

std::vector<Bullet> owned_by(BotId id, std::vector<Bullet> bullets) {
  std::erase_if(bullets, [&](const Bullet& bullet) { return bullet.owner != id; });
  return bullets;
}

Events events_of(const observer::Turn& turn, BotId id) {
  const Events& all = turn.events;
  Events own{.shots = owned_by(id, all.shots),
             .misses = owned_by(id, all.misses),
             .hit_wall = std::ranges::count(turn.wall_hitters, id) > 0};
  for (std::size_t i = 0; i < all.scans.size(); ++i) {
    if (turn.scanners.at(i) == id) own.scans.push_back(all.scans[i]);
  }
  for (std::size_t i = 0; i < all.collisions.size(); ++i) {
    if (turn.colliders.at(i) == id) own.collisions.push_back(all.collisions[i]);
  }
  for (const BulletHit& hit : all.hits) {
    if (hit.bullet.owner == id || hit.victim == id) own.hits.push_back(hit);
  }
  for (const auto& [bullet, other] : all.clashes) {
    if (bullet.owner == id) own.clashes.push_back({bullet, other});
    if (other.owner == id) own.clashes.push_back({other, bullet});
  }
  return own;
}

void add_tick(RecordedRound& round, const observer::Turn& turn, BotId id) {
  round.last_turn = std::max(round.last_turn, turn.turn);
  const auto me = std::ranges::find(turn.bots, id, &observer::SeenBot::id);
  if (me == turn.bots.end()) return;
  round.ticks.push_back(
      {turn.round, turn.turn, me->state, owned_by(id, turn.bullets), events_of(turn, id)});
  round.ticks.back().self.is_debugging = false;
}

}  // namespace

std::vector<RecordedBot> read_recorded_bots(std::istream& recording) {
  std::vector<RecordedBot> recorded_bots;
  std::map<BotId, std::map<int, RecordedRound>> rounds;
  int starts = 0;
  bool over = false;
  LineReader lines(recording);
  while (const std::optional<std::string> line = lines.next()) {
    observer::Message message;
    try {
      message = observer::decode(*line);
    } catch (const protocol::MalformedMessage& error) {
      throw std::runtime_error(
          fmt::format("line {} of the recording: {}", lines.number(), error.what()));
    }
    if (const auto* started = std::get_if<observer::GameStarted>(&message)) {
      for (const auto& bot : started->participants)
        recorded_bots.push_back(recorded_bot(*started, bot));
      ++starts;
    }
    if (const auto* turn = std::get_if<observer::Turn>(&message)) {
      for (const RecordedBot& recorded : recorded_bots) {
        add_tick(rounds[recorded.game.my_id][turn->round], *turn, recorded.game.my_id);
      }
    }
    if (const auto* scores = std::get_if<observer::Scores>(&message)) over |= scores->game_over;
  }
  if (starts != 1 || !over) throw std::runtime_error("the recording is not one whole game");

  for (RecordedBot& recorded : recorded_bots) {
    for (auto& [number, round] : rounds[recorded.game.my_id]) {
      if (round.ticks.empty()) continue;
      std::ranges::sort(round.ticks, {}, &Tick::turn);
      recorded.rounds.push_back(std::move(round));
    }
  }
  return recorded_bots;
}

}  // namespace epicycle::arena

#include "arena/tournament/observed_play.hpp"

#include <algorithm>
#include <utility>

namespace epicycle::arena {

// There are never more sides than bots.
ObservedPlay::ObservedPlay(const Field& field, const std::map<BotId, std::size_t>& sides)
    : world_{.setup = {.field = field}}, scorer_(sides.size()) {
  for (BotId id = 1; id <= sides.rbegin()->first; ++id) {
    world_.tanks.push_back(
        {.id = id, .side = sides.contains(id) ? static_cast<int>(sides.at(id)) : 0});
  }
}

void ObservedPlay::add(protocol::observer::Turn turn) {
  waiting_.add(std::move(turn));
  if (waiting_.is_full()) count_oldest_turn();
}

PlayTally ObservedPlay::finish(std::size_t side) {
  while (!waiting_.empty()) count_oldest_turn();
  return scorer_.tally(side);
}

void ObservedPlay::count_oldest_turn() {
  const protocol::observer::Turn turn = waiting_.take();
  if (std::exchange(world_.round, turn.round) != turn.round) energy_ = {};
  world_.turn = turn.turn;
  for (Tank& tank : world_.tanks) {
    const auto seen = std::ranges::find(turn.bots, tank.id, &protocol::observer::SeenBot::id);
    tank.in_play = seen != turn.bots.end();
    tank.before = tank.tick.self;
    if (tank.in_play) tank.tick.self = seen->state;
    tank.tick.events = {};
  }
  hand_out_events(turn);

  // The event for hitting a wall gives no amount, so that is taken from the bot's energy.
  std::map<BotId, EnergyTotals> earlier = energy_.totals_by_bot();
  energy_.add_turn(turn);
  for (const auto& [id, totals] : energy_.totals_by_bot())
    world_.tanks.at(place_of(id)).wall_damage = totals.walls - earlier[id].walls;
  scorer_.observe(world_);
}

void ObservedPlay::hand_out_events(const protocol::observer::Turn& turn) {
  const auto of = [&](BotId id) -> Events& { return world_.tanks.at(place_of(id)).tick.events; };
  const Events& all = turn.events;
  for (std::size_t i = 0; i < turn.scanners.size(); ++i)
    of(turn.scanners[i]).scans.push_back(all.scans[i]);
  for (std::size_t i = 0; i < turn.colliders.size(); ++i)
    of(turn.colliders[i]).collisions.push_back(all.collisions[i]);
  for (const BotId id : turn.wall_hitters) of(id).hit_wall = true;
  for (const Bullet& shot : all.shots) of(shot.owner).shots.push_back(shot);
  for (const BulletHit& hit : all.hits) of(hit.bullet.owner).hits.push_back(hit);
  // An observer may be told of a clash only once.
  for (const auto& [bullet, other] : all.clashes) {
    of(bullet.owner).clashes.push_back({bullet, other});
    of(other.owner).clashes.push_back({other, bullet});
  }
}

}  // namespace epicycle::arena

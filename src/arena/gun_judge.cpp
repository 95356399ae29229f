#include "arena/gun_judge.hpp"

#include <algorithm>

namespace epicycle::arena {
namespace {

std::size_t place_of(BotId id) { return static_cast<std::size_t>(id - 1); }

}  // namespace

void GunJudge::observe(const World& world) {
  for (const Tank& tank : world.tanks) {
    const std::vector<Bullet>& shots = tank.tick.events.shots;
    if (shots.empty() || tank.note == nullptr) continue;
    const std::size_t target = place_of(tank.note->target);
    open_.push_back(trials_.size());
    trials_.push_back({shots[0].id, place_of(tank.id), target, *tank.note,
                       HitWindow(shots[0], world.turn, world.tanks.at(target).before.position)});
  }
  std::erase_if(open_, [&](std::size_t place) {
    Trial& trial = trials_[place];
    const Tank& target = world.tanks[trial.target];
    if (target.in_play) trial.window.follow(world.turn, target.tick.self.position);
    return !target.in_play || trial.window.has_passed();
  });
  for (const Tank& tank : world.tanks) {
    for (const BulletHit& hit : tank.tick.events.hits) note_hit(world, hit);
  }
  if (!world.round_over) return;

  for (const Trial& trial : trials_) {
    const bool has_arrived = trial.hit_target || trial.window.has_passed();
    count_shot(tables_[static_cast<std::size_t>(world.tanks[trial.shooter].side)], trial.note,
               trial.hit_enemy, has_arrived ? &trial.window : nullptr);
  }
  trials_.clear();
  open_.clear();
}

void GunJudge::note_hit(const World& world, const BulletHit& hit) {
  const auto trial = std::ranges::lower_bound(trials_, hit.bullet.id, {}, &Trial::bullet);
  if (trial == trials_.end() || trial->bullet != hit.bullet.id) return;
  const std::size_t victim = place_of(hit.victim);
  if (victim == trial->target) trial->hit_target = true;
  if (world.tanks[victim].side != world.tanks[trial->shooter].side) trial->hit_enemy = true;
}

}  // namespace epicycle::arena

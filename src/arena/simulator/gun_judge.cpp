#include "arena/simulator/gun_judge.hpp"

#include <algorithm>

namespace epicycle::arena {
namespace {

std::size_t place_of(BotId id) { return static_cast<std::size_t>(id - 1); }

bool are_enemies(const World& world, BotId one, BotId other) {
  return world.tanks[place_of(one)].side != world.tanks[place_of(other)].side;
}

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
    for (const BulletClash& clash : tank.tick.events.clashes) note_clash(world, clash);
  }
  if (!world.round_over) return;

  for (const Trial& trial : trials_) {
    const bool has_arrived = trial.hit_target || trial.window.has_passed();
    count_shot(tables_[static_cast<std::size_t>(world.tanks[trial.shooter].side)], trial.note,
               trial.effect, has_arrived ? &trial.window : nullptr);
  }
  trials_.clear();
  open_.clear();
}

GunJudge::Trial* GunJudge::trial_of(const Bullet& bullet) {
  const auto trial = std::ranges::lower_bound(trials_, bullet.id, {}, &Trial::bullet);
  return trial != trials_.end() && trial->bullet == bullet.id ? &*trial : nullptr;
}

void GunJudge::note_hit(const World& world, const BulletHit& hit) {
  Trial* const trial = trial_of(hit.bullet);
  if (trial == nullptr) return;
  if (place_of(hit.victim) == trial->target) trial->hit_target = true;
  if (are_enemies(world, hit.bullet.owner, hit.victim)) trial->effect.hit_enemy = true;
}

void GunJudge::note_clash(const World& world, const BulletClash& clash) {
  Trial* const trial = trial_of(clash.bullet);
  if (trial != nullptr && are_enemies(world, clash.bullet.owner, clash.other.owner)) {
    trial->effect.blocked_enemy = true;
  }
}

}  // namespace epicycle::arena

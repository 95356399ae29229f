#include "arena/simulator/gun_scorer.hpp"

#include <algorithm>

namespace epicycle::arena {

void GunScorer::observe(const World& world) {
  for (const Tank& tank : world.tanks) {
    const std::vector<Bullet>& shots = tank.tick.events.shots;
    if (shots.empty() || tank.note == nullptr) continue;
    const std::size_t target = place_of(tank.note->target);
    open_.push_back(tracked_.size());
    tracked_.push_back({shots[0].id, place_of(tank.id), target, *tank.note,
                        HitWindow(shots[0], world.turn, world.tanks.at(target).before.position)});
  }
  std::erase_if(open_, [&](std::size_t place) {
    TrackedShot& tracked = tracked_[place];
    const Tank& target = world.tanks[tracked.target];
    if (target.in_play) tracked.window.follow(world.turn, target.tick.self.position);
    return !target.in_play || tracked.window.has_passed();
  });
  for (const Tank& tank : world.tanks) {
    for (const BulletHit& hit : tank.tick.events.hits) note_hit(world, hit);
    for (const BulletClash& clash : tank.tick.events.clashes) note_clash(world, clash);
  }
  if (!world.round_over) return;

  for (const TrackedShot& tracked : tracked_) {
    const bool has_arrived = tracked.hit_target || tracked.window.has_passed();
    count_shot(tables_[static_cast<std::size_t>(world.tanks[tracked.shooter].side)], tracked.note,
               tracked.effect, has_arrived ? &tracked.window : nullptr);
  }
  tracked_.clear();
  open_.clear();
}

GunScorer::TrackedShot* GunScorer::find_tracked(const Bullet& bullet) {
  const auto tracked = std::ranges::lower_bound(tracked_, bullet.id, {}, &TrackedShot::bullet);
  return tracked != tracked_.end() && tracked->bullet == bullet.id ? &*tracked : nullptr;
}

void GunScorer::note_hit(const World& world, const BulletHit& hit) {
  TrackedShot* const tracked = find_tracked(hit.bullet);
  if (tracked == nullptr) return;
  if (place_of(hit.victim) == tracked->target) tracked->hit_target = true;
  if (are_enemies(world, hit.bullet.owner, hit.victim)) tracked->effect.hit_enemy = true;
}

void GunScorer::note_clash(const World& world, const BulletClash& clash) {
  TrackedShot* const tracked = find_tracked(clash.bullet);
  if (tracked != nullptr && are_enemies(world, clash.bullet.owner, clash.other.owner)) {
    tracked->effect.blocked_enemy = true;
  }
}

}  // namespace epicycle::arena

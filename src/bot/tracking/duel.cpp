#include "bot/tracking/duel.hpp"

#include "api/game/points.hpp"

namespace epicycle {

void Duel::update(const News& news, const Track* track, bool is_shielding) {
  const Tick& tick = news.tick;
  const Fire its_fire{enemy_.detect_shot(news)};
  if (!enemy_.is_scanned(tick) && (track == nullptr || !enemy_.in_contact())) {
    enemy_.lose_contact();
    return;
  }
  Fire our_fire{};
  news.for_each_tick([&](const Tick& each) {
    if (!each.events.shots.empty())
      our_fire.shot = {each.turn - 1, each.events.shots.front().power};
  });
  enemy_.advance(news, track, its_fire, our_fire);
  if (!is_shielding) {
    count_hits(news);
    if (its_fire.shot) record_.enemy_power.add_shot(enemy_.energy(), its_fire.shot->power);
  }
  keep_score(news);
}

void Duel::count_hits(const News& news) {
  news.for_each_hit([&](const BulletHit& hit) {
    if (hit.victim == enemy_.id()) {
      record_.our_hit_rate.add_hit();
    } else if (hit.bullet.owner == enemy_.id()) {
      record_.enemy_hit_rate.add_hit();
    }
  });
  for (const Wave& wave : enemy_.incoming().passed()) {
    if (wave.real) record_.enemy_hit_rate.add_shot(wave.range, wave.power);
  }
  for (const Wave& wave : enemy_.outgoing().passed()) {
    if (wave.real) record_.our_hit_rate.add_shot(wave.range, wave.power);
  }
}

void Duel::keep_score(const News& news) {
  const Tick& tick = news.tick;
  Points& score = record_.points;
  news.for_each_hit([&](const BulletHit& hit) {
    if (hit.victim == enemy_.id()) {
      damage_done_ += hit.damage;
      score.ours += hit.damage;
    } else if (hit.bullet.owner == enemy_.id()) {
      damage_taken_ += hit.damage;
      score.theirs += hit.damage;
    }
  });
  if (tick.self.energy < 0) {
    score.theirs += points::for_duel_win(damage_taken_);
  } else if (tick.self.enemy_count == 0) {
    score.ours += points::for_duel_win(damage_done_);
  }
}

}  // namespace epicycle

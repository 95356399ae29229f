#include "arena/sparring/shield.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "arena/sparring/steering.hpp"
#include "arena/sparring/wave.hpp"

namespace epicycle::arena::sparring {
namespace {

/// A shot that is meant to destroy an enemy bullet.
struct ShieldShot {
  double direction = 0;
  double power = 0;
  /// The length along which the two bullets overlap on the turn that they meet.
  double overlap = 0;
};

/// Returns the best shot from `muzzle` on `turn` at the wave's bullet, assuming that the bullet
/// flies along `heading`.
ShieldShot best_shield_shot(const Wave& wave, Vec2 heading, Vec2 muzzle, int turn) {
  ShieldShot best;
  const double range = distance(wave.origin, muzzle);
  const double strongest = std::clamp(wave.power * 0.7, rules::min_power, 0.7);
  for (int tenths = 1; tenths <= static_cast<int>(strongest * 10); ++tenths) {
    const Wave ours{.turn = turn, .power = tenths / 10.0};
    int meeting = turn + 1;
    while (wave.reach(meeting) + ours.reach(meeting) < range) ++meeting;
    const double near = std::max(wave.reach(meeting - 1), range - ours.reach(meeting));
    const double far = std::min(wave.reach(meeting), range - ours.reach(meeting - 1));
    // A more powerful shot costs more energy, so it must overlap clearly more to be chosen.
    if (far - near > 2 * best.overlap) {
      const Vec2 crossing = wave.origin + heading * ((near + far) / 2);
      best = {direction_of(crossing - muzzle), ours.power, far - near};
    }
  }
  return best;
}

class Shield {
 public:
  void operator()(Tracker& tracker, Intent& intent) {
    const Tick& tick = *tracker.tick;
    if (std::exchange(round_, tick.round) != tick.round) {
      shots_.clear();
      last_shot_turn_ = 0;
    }
    learn(tracker);
    const Enemy* enemy = tracker.target();
    const std::optional<ShieldShot> ready = std::exchange(next_shot_, std::nullopt);
    if (enemy == nullptr) return;
    if (enemy->shot_power > 0) note_shot(tracker, *enemy);
    enemy_earlier_ = enemy->previous_position;
    if (!is_worthwhile(tick, *enemy)) return;

    const Vec2 sight = normalised(enemy->position - tracker.me.position);
    intent.turn_rate = follow(tracker.me, left_of(sight)).turn_rate;
    intent.gun_turn_rate = relative_angle(direction_of(sight) - tick.self.gun_direction);
    intent.target_speed = 0;
    intent.firepower = ready ? ready->power : 0;
    if (enemy->shot_power > 0) prepare_shot(tracker, intent);
  }

 private:
  /// An enemy shot with its two likely headings: the enemy may have aimed from where it fired, or
  /// from where it was a turn earlier.
  struct SeenShot : Wave {
    std::array<Vec2, 2> headings;
  };

  [[nodiscard]] bool is_worthwhile(const Tick& tick, const Enemy& enemy) const {
    constexpr int patience = 80;
    constexpr double room_to_react = 120;
    return tick.self.enemy_count == 1 && tick.turn - last_shot_turn_ < patience &&
           distance(tick.self.position, enemy.position) > room_to_react &&
           damage_taken_ < 40 + 10 * tick.round;
  }

  void note_shot(const Tracker& tracker, const Enemy& enemy) {
    const Wave wave = incoming_wave(tracker, enemy);
    const Vec2 from_earlier = normalised(tracker.me_two_turns_ago.position - enemy_earlier_);
    shots_.push_back({wave, {wave.sight, from_earlier}});
    last_shot_turn_ = tracker.me.turn;
  }

  void learn(const Tracker& tracker) {
    for (const BulletHit& hit : tracker.tick->events.hits) {
      if (hit.victim != tracker.game.my_id) continue;
      damage_taken_ += hit.damage;
      for (const SeenShot& shot : shots_) {
        if (!carries(shot, hit.bullet, tracker.me.turn)) continue;
        const Vec2 heading = unit_vector(hit.bullet.direction);
        aim_origin_ =
            distance(heading, shot.headings[0]) <= distance(heading, shot.headings[1]) ? 0 : 1;
      }
    }
  }

  /// Sidesteps and turns the gun for the next shield shot. Bullets on the same line do not cross,
  /// so the bot must first step aside, which it does to the left and to the right in turn.
  void prepare_shot(const Tracker& tracker, Intent& intent) {
    sidestep_ = -sidestep_;
    intent.target_speed = sidestep_;
    const Track& me = tracker.me;
    const Vec2 muzzle = me.position + me.heading * rules::next_speed(me.speed, sidestep_);
    next_shot_ =
        best_shield_shot(shots_.back(), shots_.back().headings[aim_origin_], muzzle, me.turn + 1);
    intent.gun_turn_rate = relative_angle(next_shot_->direction - tracker.self().gun_direction);
  }

  std::vector<SeenShot> shots_;
  std::optional<ShieldShot> next_shot_;
  Vec2 enemy_earlier_;
  /// The index of the heading in `SeenShot::headings` that best explained the last hit on us.
  std::size_t aim_origin_ = 0;
  double sidestep_ = 1;
  double damage_taken_ = 0;
  int round_ = 0;
  int last_shot_turn_ = 0;
};

}  // namespace

Override bullet_shield() { return Shield(); }

}  // namespace epicycle::arena::sparring

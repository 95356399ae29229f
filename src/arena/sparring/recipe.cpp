#include "arena/sparring/recipe.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "arena/simulator/contact.hpp"

namespace epicycle::arena::sparring {
namespace {

double choose_power(const Power& rule, const Tracker& tracker, const Enemy& target) {
  const BotState& self = tracker.self();
  // Three extra hits are assumed, so that a few early misses do not decide the matter.
  const bool seldom_hits = tracker.shots_landed + 3 < 0.105 * tracker.shots_fired;
  double power = rule.thrifty > 0 && seldom_hits ? rule.thrifty : rule.usual;
  if (within(self.position, target.position, rule.point_blank)) {
    power = rules::max_power;
  } else if (self.energy < rule.low_energy) {
    power *= self.energy / rule.low_energy;
  }
  const double enough_to_kill = target.energy / 4 + 0.01;
  return std::max(std::min({power, enough_to_kill, self.energy - 0.05}), rules::min_power);
}

/// Returns the radar's turn. The radar locks on the last enemy, or on the team's shared target just
/// before a shot, and spins otherwise.
double radar_turn(const Tracker& tracker, const Enemy* target) {
  const BotState& self = tracker.self();
  const bool locks = self.enemy_count == 1 || (tracker.gangs_up && self.gun_heat < 0.8);
  if (target == nullptr || !locks || target->turn < tracker.me.turn) {
    return rules::max_radar_turn_rate;
  }
  const double turn =
      relative_angle(direction_of(target->position - self.position) - self.radar_direction);
  constexpr double overshoot = 12;
  return turn + std::copysign(overshoot, turn);
}

bool endangers_teammate(const Tracker& tracker, const Enemy& target) {
  return std::ranges::any_of(tracker.teammates, [&](const Track& mate) {
    return segment_touches_bot(tracker.me.position, target.position, mate.position);
  });
}

class SparringBot final : public Bot {
 public:
  SparringBot(Recipe recipe, std::uint64_t seed) : recipe_(std::move(recipe)), seed_(seed) {}

  void start_game(const Game& game) override {
    parts_ = recipe_;
    tracker_.emplace(game, seed_).gangs_up = recipe_.gangs_up;
  }

  Intent play(const Tick& tick) override {
    Tracker& tracker = tracker_.value();
    tracker.update(tick);
    const Enemy* target = tracker.target();
    const Drive drive = parts_.mover(tracker);
    Intent intent{.target_speed = drive.speed, .turn_rate = drive.turn_rate, .rescan = true};
    if (parts_.gun.aim && target != nullptr) shoot(tracker, *target, intent);

    if (parts_.gun.aim_from == AimFrom::fire_assist) {
      intent.fire_assist = true;
      intent.adjust_radar_for_body_turn = intent.adjust_radar_for_gun_turn = false;
      if (target == nullptr || target->turn < tick.turn) {
        intent.firepower = 0;
        intent.gun_turn_rate = rules::max_gun_turn_rate;
      }
    } else {
      intent.radar_turn_rate = radar_turn(tracker, target);
    }
    if (parts_.override_intent) parts_.override_intent(tracker, intent);
    return intent;
  }

 private:
  /// Fires the shot that was aimed on the last turn, and turns the gun for the next.
  void shoot(Tracker& tracker, const Enemy& target, Intent& intent) {
    const BotState& self = tracker.self();
    const bool fires = self.gun_heat == 0 && on_target_ && self.energy > power_ &&
                       !endangers_teammate(tracker, target);
    if (fires) intent.firepower = power_;

    Vec2 muzzle = self.position;
    if (parts_.gun.aim_from != AimFrom::current_position) {
      muzzle += tracker.me.heading * rules::next_speed(self.speed, intent.target_speed);
    }
    power_ = choose_power(parts_.gun.power, tracker, target);
    const bool imminent = !fires && self.gun_heat <= 2 * tracker.game.gun_cooling_rate &&
                          self.energy > rules::min_power;
    const double direction = parts_.gun.aim(tracker, {target, muzzle, power_, imminent});
    intent.gun_turn_rate = relative_angle(direction - self.gun_direction);
    on_target_ = std::abs(intent.gun_turn_rate) <= rules::max_gun_turn_rate;
  }

  Recipe recipe_;
  std::uint64_t seed_;
  Recipe parts_;
  std::optional<Tracker> tracker_;
  double power_ = rules::min_power;
  bool on_target_ = false;
};

}  // namespace

std::unique_ptr<Bot> make_bot(Recipe recipe, std::uint64_t seed) {
  return std::make_unique<SparringBot>(std::move(recipe), seed);
}

}  // namespace epicycle::arena::sparring

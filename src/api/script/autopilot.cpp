#include "epicycle/autopilot.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <utility>

#include "api/game/tick_time.hpp"

namespace epicycle {
namespace {

// A remaining distance or angle below this counts as 0. It is far above rounding errors, and far
// below anything that could matter.
constexpr double negligible = 1e-9;
/// A bot that brakes loses at most this much speed a turn.
constexpr double most_braking = 2;
// A bot that brakes from full speed keeps moving for this many turns.
constexpr int braking_turns = 4;

double checked(double amount, const char* what) {
  if (std::isnan(amount)) throw std::invalid_argument(std::string(what) + " is NaN.");
  return amount;
}

double checked_direction(double direction) {
  if (std::isfinite(direction)) return direction;
  throw std::invalid_argument("The direction to turn to is not a finite number.");
}

double snapped(double remaining) { return std::abs(remaining) < negligible ? 0 : remaining; }

// Returns one of the user's limits, held between 0 and the game's own limit `most`.
double within(double limit, double most) {
  return std::clamp(checked(limit, "One of the autopilot's limits"), 0.0, most);
}

// Returns the next speed on the quickest way to cover exactly `distance`. Neither `distance` nor
// `speed` may be negative. A target of 0 stops a bot at once, so the last step can be of any size.
// Any other target slows it by at most 2, so the steps before that must be chosen to add up.
double speed_for(double distance, double speed, double limit) {
  const double slowest = speed - most_braking;
  const double fastest = std::max(std::min(speed + 1, limit), slowest);
  double next = fastest;
  double reach = 0;
  for (int turns = 1; turns <= braking_turns && reach < distance - negligible; ++turns) {
    reach += std::max(std::min(fastest + turns - 1, limit), fastest - most_braking * (turns - 1));
    // From any higher speed, that many steps would go too far even while braking.
    next = std::min(next, distance / turns + most_braking * (turns - 1) / 2);
  }
  return next < slowest - negligible ? 0 : next;
}

double target_speed_for(double distance, double speed, double limit) {
  if (distance == 0 || limit == 0 || speed * distance < 0) return 0;
  return std::copysign(speed_for(std::abs(distance), std::abs(speed), limit), distance);
}

}  // namespace

bool Autopilot::observe(const Tick& tick) {
  const BotState& self = tick.self;
  const bool is_newest = !TickTime{tick.round, tick.turn}.is_just_before({round_, turn_});
  if (tick.round != round_) {
    if (!is_newest) return false;
    cancel();
  }
  // Each tick reports the rates of its own turn, so a tick that arrives late still counts.
  const auto progress = [](Order& order, double done) {
    if (order.is_given) order.remaining = snapped(order.remaining - done);
  };
  progress(orders_.body, self.turn_rate);
  progress(orders_.gun, self.gun_turn_rate);
  progress(orders_.radar, self.radar_turn_rate);
  // A bot that is rammed is put back where it was but keeps its speed, so that speed is no
  // progress.
  if (tick.events.collisions.empty()) progress(orders_.drive, self.speed);
  if (tick.events.hit_wall || std::ranges::any_of(tick.events.collisions, &Collision::we_rammed)) {
    orders_.drive = {};
  }
  if (!is_newest) return false;

  round_ = tick.round;
  turn_ = tick.turn;
  self_ = self;
  if (rules::is_disabled(self.energy)) cancel();
  update_turns_to_directions();
  return true;
}

Intent Autopilot::steer(Intent intent) {
  // `carried` is how far the body or the gun will carry this part round on this turn.
  const auto fill = [](double& rate, Order& order, double carried, double limit) {
    if (rate != 0) {
      order = {};
    } else if (order.is_given) {
      rate = std::clamp(order.remaining - (order.direction ? carried : 0), -limit, limit);
    }
  };
  if (intent.target_speed != 0) {
    orders_.drive = {};
  } else {
    intent.target_speed = target_speed_for(orders_.drive.remaining, self_.speed,
                                           within(limits.speed, rules::max_speed));
  }
  const double most = rules::max_turn_rate(rules::next_speed(self_.speed, intent.target_speed));
  fill(intent.turn_rate, orders_.body, 0, within(limits.turn_rate, most));

  const double body = std::clamp(intent.turn_rate, -most, most);
  fill(intent.gun_turn_rate, orders_.gun, intent.adjust_gun_for_body_turn ? 0 : body,
       within(limits.gun_turn_rate, rules::max_gun_turn_rate));

  const double gun =
      std::clamp(intent.gun_turn_rate, -rules::max_gun_turn_rate, rules::max_gun_turn_rate);
  double carried = intent.adjust_radar_for_gun_turn ? 0 : gun;
  if (!intent.adjust_gun_for_body_turn || intent.adjust_radar_for_gun_turn) carried += body;
  if (intent.adjust_radar_for_body_turn) carried -= body;
  fill(intent.radar_turn_rate, orders_.radar, carried,
       within(limits.radar_turn_rate, rules::max_radar_turn_rate));
  return intent;
}

void Autopilot::forward(double distance) {
  orders_.drive = {true, snapped(checked(distance, "The distance to drive"))};
}

void Autopilot::turn(double degrees) {
  orders_.body = {true, snapped(checked(degrees, "The angle to turn by"))};
}

void Autopilot::turn_gun(double degrees) {
  orders_.gun = {true, snapped(checked(degrees, "The angle to turn the gun by"))};
}

void Autopilot::turn_radar(double degrees) {
  orders_.radar = {true, snapped(checked(degrees, "The angle to turn the radar by"))};
}

void Autopilot::turn_to(double direction) {
  orders_.body = {true, snapped(relative_angle(checked_direction(direction) - self_.direction)),
                  direction};
}

void Autopilot::turn_gun_to(double direction) {
  orders_.gun = {true, snapped(relative_angle(checked_direction(direction) - self_.gun_direction)),
                 direction};
}

void Autopilot::turn_radar_to(double direction) {
  orders_.radar = {true,
                   snapped(relative_angle(checked_direction(direction) - self_.radar_direction)),
                   direction};
}

double Autopilot::distance_remaining() const { return orders_.drive.remaining; }
double Autopilot::turn_remaining() const { return orders_.body.remaining; }
double Autopilot::gun_turn_remaining() const { return orders_.gun.remaining; }
double Autopilot::radar_turn_remaining() const { return orders_.radar.remaining; }

void Autopilot::stop(bool overwrite) {
  if (!set_aside_ || overwrite) set_aside_ = std::exchange(orders_, {});
}

void Autopilot::resume() {
  if (!set_aside_) return;
  orders_ = *set_aside_;
  set_aside_.reset();
  update_turns_to_directions();
}

void Autopilot::cancel() {
  orders_ = {};
  set_aside_.reset();
}

void Autopilot::update_turns_to_directions() {
  const auto take = [](Order& order, double direction) {
    if (!order.direction) return;
    order.remaining = snapped(relative_angle(*order.direction - direction));
    if (order.remaining == 0) order.direction.reset();
  };
  take(orders_.body, self_.direction);
  take(orders_.gun, self_.gun_direction);
  take(orders_.radar, self_.radar_direction);
}

}  // namespace epicycle

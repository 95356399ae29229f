// Orders that span turns: drive a distance, or turn by or to an angle.
#pragma once

#include <optional>

#include "epicycle/intent.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// Turns such orders into each turn's rates. In `play`:
///
///     autopilot.observe(tick);
///     if (autopilot.distance_remaining() == 0) autopilot.forward(100);
///     return autopilot.steer({.firepower = 1});
///
/// An order replaces the last one for the same part, and arrives exactly. Progress is read from the
/// ticks, so a skipped turn is made up for. A distance or angle may be negative or infinite; NaN
/// throws std::invalid_argument. A new round drops all orders, and so does being disabled.
/// It knows nothing of games, so replace it with a new one in `start_game`.
class Autopilot {
 public:
  /// How fast orders are carried out, if the rules allow it.
  struct Limits {
    double speed = rules::max_speed;
    double turn_rate = 10;
    double gun_turn_rate = rules::max_gun_turn_rate;
    double radar_turn_rate = rules::max_radar_turn_rate;
  };
  Limits limits{};

  /// Call it with every tick, before the turn's orders. Returns false for a tick that a newer one
  /// has overtaken, whose answer the client drops.
  bool observe(const Tick& tick);

  /// `intent` with this turn's speed and rates filled in. One that is not 0 already is left as it
  /// is, and ends the order for its part.
  [[nodiscard]] Intent steer(Intent intent = {});

  /// Along the path, which may curve. Hitting a wall or ramming a bot ends it.
  void forward(double distance);

  /// By `degrees`, to the left if positive. A gun or radar that the intent lets ride on the part
  /// below it turns this much on top of that.
  void turn(double degrees);
  void turn_gun(double degrees);
  void turn_radar(double degrees);

  /// To a direction on the field, the short way round.
  void turn_to(double direction);
  void turn_gun_to(double direction);
  void turn_radar_to(double direction);

  /// With the sign of the order, and exactly 0 once it has arrived.
  double distance_remaining() const;
  double turn_remaining() const;
  double gun_turn_remaining() const;
  double radar_turn_remaining() const;

  /// Sets all orders aside, and others may be given meanwhile. If some are set aside already it
  /// does nothing, unless told to `overwrite` those.
  void stop(bool overwrite = false);
  /// Goes on with the orders that were set aside, in place of any others.
  void resume();
  bool is_stopped() const { return set_aside_.has_value(); }
  /// Drops all orders, those set aside too.
  void cancel();

 private:
  struct Order {
    bool is_given = false;
    double remaining = 0;
    // Of a turn to a direction, until it is there.
    std::optional<double> direction{};
  };
  struct Orders {
    Order drive{};
    Order body{};
    Order gun{};
    Order radar{};
  };

  void update_turns_to_directions();

  Orders orders_;
  std::optional<Orders> set_aside_;
  int round_ = 0;
  int turn_ = 0;
  BotState self_;
};

}  // namespace epicycle

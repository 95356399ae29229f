// The autopilot carries out orders that take several turns: drive a distance, turn by an angle, or
// turn to a direction.
#pragma once

#include <optional>

#include "epicycle/intent.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// An Autopilot turns orders such as "drive 100 units" into each turn's rates. Use it in `play`:
///
///     autopilot.observe(tick);
///     if (autopilot.distance_remaining() == 0) autopilot.forward(100);
///     return autopilot.steer({.firepower = 1});
///
/// An order replaces the last one for the same part of the tank, and ends exactly on its goal.
/// Progress is read from the ticks, so a skipped turn is made up for. A distance or angle may be
/// negative or infinite; NaN throws std::invalid_argument. All orders are dropped when a new round
/// starts or the bot is disabled. An autopilot does not notice a new game, so replace it with a new
/// one in `start_game`.
class Autopilot {
 public:
  /// The highest speed and turn rates that the autopilot uses, in units or degrees a turn. The
  /// game's own limits hold too.
  struct Limits {
    double speed = rules::max_speed;
    double turn_rate = 10;
    double gun_turn_rate = rules::max_gun_turn_rate;
    double radar_turn_rate = rules::max_radar_turn_rate;
  };
  Limits limits{};

  /// Updates the orders' progress. Call it with every tick, before giving the turn's orders.
  /// Returns false if a newer tick has already been observed; the client drops the answer to such a
  /// tick.
  bool observe(const Tick& tick);

  /// Returns `intent` with this turn's target speed and turn rates filled in. A speed or rate that
  /// is already set to something other than 0 is kept, and cancels the order for that part of the
  /// tank.
  [[nodiscard]] Intent steer(Intent intent = {});

  /// Drives `distance` units, backwards if it is negative. The distance is measured along the path,
  /// which may curve. Hitting a wall or ramming a bot ends the order.
  void forward(double distance);

  /// Turns the body by `degrees`, to the left if positive.
  void turn(double degrees);
  /// Turns the gun by `degrees`, to the left if positive. If the intent lets the body carry the gun
  /// round, this angle is added to the body's turn.
  void turn_gun(double degrees);
  /// Turns the radar by `degrees`, to the left if positive. If the intent lets the body or the gun
  /// carry the radar round, this angle is added to their turn.
  void turn_radar(double degrees);

  /// Turns the body to a direction on the field, the short way round.
  void turn_to(double direction);
  /// Turns the gun to a direction on the field, the short way round.
  void turn_gun_to(double direction);
  /// Turns the radar to a direction on the field, the short way round.
  void turn_radar_to(double direction);

  /// Returns the distance left to drive, which is negative in reverse and exactly 0 on arrival.
  double distance_remaining() const;
  /// Returns the degrees that the body has left to turn: positive to the left, exactly 0 when done.
  double turn_remaining() const;
  /// Returns the degrees that the gun has left to turn: positive to the left, exactly 0 when done.
  double gun_turn_remaining() const;
  /// Returns the degrees that the radar has left to turn: positive to the left, exactly 0 when
  /// done.
  double radar_turn_remaining() const;

  /// Sets all orders aside until `resume`. Other orders may be given in the meantime. If orders are
  /// already set aside, the call does nothing unless `overwrite` is true.
  void stop(bool overwrite = false);
  /// Continues the orders that `stop` set aside, which replace any that were given since.
  void resume();
  /// Returns whether `stop` has set orders aside that have not been resumed.
  bool is_stopped() const { return set_aside_.has_value(); }
  /// Drops all orders, including those that `stop` set aside.
  void cancel();

 private:
  struct Order {
    bool is_given = false;
    double remaining = 0;
    // An order to turn to a direction keeps that direction here until it arrives.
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

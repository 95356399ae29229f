#include "epicycle/script.hpp"

namespace epicycle {

bool Script::advance() {
  if (!advance(frame_)) return false;
  const Script ended = std::move(*this);
  rethrow_from(ended.frame_);
  return true;
}

// A script that suspends has either awaited another script, which then runs, or is waiting for the
// next turn.
bool Script::advance(Frame frame) {
  while (frame && !frame.done()) {
    Frame& callee = frame.promise().callee;
    if (!advance(callee)) return false;
    callee = {};
    frame.resume();
    if (!frame.done() && !callee) return false;
  }
  return true;
}

void Script::rethrow_from(Frame frame) {
  if (frame && frame.promise().error) std::rethrow_exception(frame.promise().error);
}

void ScriptedBot::start_game(const Game& game) {
  drop_scripts();
  game_ = game;
  tick_ = {};
  const Autopilot::Limits limits = autopilot_.limits;
  autopilot_ = {};
  autopilot_.limits = limits;
  on_game_started();
}

Intent ScriptedBot::play(const Tick& tick) {
  if (!autopilot_.observe(tick)) return {};
  const bool is_new_round = tick.round != tick_.round;
  tick_ = tick;
  if (is_new_round) {
    drop_scripts();
    intent_ = {};
    main_ = run();
  }
  on_tick();
  if (std::exchange(is_interrupted_, false)) reaction_ = {};
  // If a reaction ends on this tick, a new one starts at once, so that it sees this tick's events.
  if (reaction_.advance()) {
    reaction_ = react();
    if (reaction_.advance()) main_.advance();
  }
  if (ends_round(tick)) drop_scripts();

  Intent next{.adjust_gun_for_body_turn = intent_.adjust_gun_for_body_turn,
              .adjust_radar_for_body_turn = intent_.adjust_radar_for_body_turn,
              .adjust_radar_for_gun_turn = intent_.adjust_radar_for_gun_turn,
              .fire_assist = intent_.fire_assist};
  return autopilot_.steer(std::exchange(intent_, std::move(next)));
}

Script ScriptedBot::next_turn() { co_await std::suspend_always{}; }

Script ScriptedBot::wait_until(std::function<bool()> condition) {
  do {
    co_await next_turn();
  } while (!condition());
}

Script ScriptedBot::forward(double distance) {
  return carry_out(&Autopilot::forward, distance, &Autopilot::distance_remaining);
}

Script ScriptedBot::back(double distance) { return forward(-distance); }

Script ScriptedBot::turn(double degrees) {
  return carry_out(&Autopilot::turn, degrees, &Autopilot::turn_remaining);
}

Script ScriptedBot::turn_gun(double degrees) {
  return carry_out(&Autopilot::turn_gun, degrees, &Autopilot::gun_turn_remaining);
}

Script ScriptedBot::turn_radar(double degrees) {
  return carry_out(&Autopilot::turn_radar, degrees, &Autopilot::radar_turn_remaining);
}

Script ScriptedBot::turn_to(double direction) {
  return carry_out(&Autopilot::turn_to, direction, &Autopilot::turn_remaining);
}

Script ScriptedBot::turn_gun_to(double direction) {
  return carry_out(&Autopilot::turn_gun_to, direction, &Autopilot::gun_turn_remaining);
}

Script ScriptedBot::turn_radar_to(double direction) {
  return carry_out(&Autopilot::turn_radar_to, direction, &Autopilot::radar_turn_remaining);
}

Script ScriptedBot::fire(double power) {
  intent_.firepower = power;
  co_await next_turn();
}

/// Gives the autopilot an order, and waits until nothing of it remains.
Script ScriptedBot::carry_out(void (Autopilot::*order)(double), double amount,
                              double (Autopilot::*remaining)() const) {
  (autopilot_.*order)(amount);
  // An order that `stop` has set aside reports 0 remaining, although it has not been carried out.
  const bool was_stopped = autopilot_.is_stopped();
  do {
    co_await next_turn();
  } while ((autopilot_.*remaining)() != 0 || (autopilot_.is_stopped() && !was_stopped));
}

void ScriptedBot::drop_scripts() {
  reaction_ = {};
  main_ = {};
}

}  // namespace epicycle

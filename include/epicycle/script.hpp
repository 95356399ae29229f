// A ScriptedBot is written from top to bottom, as a coroutine that waits for each of its orders. It
// needs no thread.
#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <utility>

#include "epicycle/autopilot.hpp"
#include "epicycle/bot.hpp"

namespace epicycle {

/// Script is the return type of a function that takes turns to run. The function does not start
/// until it is awaited with `co_await`. An exception from it comes out of that `co_await`, and out
/// of `play` if nothing catches it.
class [[nodiscard]] Script {
 public:
  struct promise_type;  // NOLINT(readability-identifier-naming): the language names it.

 private:
  using Frame = std::coroutine_handle<promise_type>;

  struct Call {
    Frame callee;

    bool await_ready() const noexcept { return !callee || callee.done(); }
    void await_suspend(Frame caller) const noexcept { caller.promise().callee = callee; }
    void await_resume() const { rethrow_from(callee); }
  };

 public:
  struct promise_type {
    Frame callee{};
    std::exception_ptr error{};

    Script get_return_object() { return Script(Frame::from_promise(*this)); }
    std::suspend_always initial_suspend() const noexcept { return {}; }
    std::suspend_always final_suspend() const noexcept { return {}; }
    void return_void() const noexcept {}
    void unhandled_exception() noexcept { error = std::current_exception(); }
  };

  /// Makes a script that does nothing.
  Script() = default;
  Script(Script&& other) noexcept : frame_(std::exchange(other.frame_, {})) {}
  Script& operator=(Script other) noexcept {
    std::swap(frame_, other.frame_);
    return *this;
  }
  ~Script() {
    if (frame_) frame_.destroy();
  }

  Call operator co_await() const noexcept { return {frame_}; }

 private:
  friend class ScriptedBot;

  explicit Script(Frame frame) : frame_(frame) {}
  // Runs the script until it waits for the next turn or ends, and returns whether it has ended.
  bool advance();
  static bool advance(Frame frame);
  static void rethrow_from(Frame frame);

  Frame frame_;
};

/// To write a ScriptedBot, override `run`, and if you like `react` and `on_tick`. On each tick
/// `on_tick` is called first. Then the reaction, or `run` if there is none, continues until it next
/// waits. The optional calls of `Bot` work here too.
class ScriptedBot : public Bot {
 public:
  void start_game(const Game& game) final;
  Intent play(const Tick& tick) final;

 protected:
  /// The bot's main script. It starts on each round's first tick, and is destroyed when the bot's
  /// round is over, so its variables last for one round. If it returns, its orders are still
  /// carried out.
  virtual Script run() = 0;

  /// The bot's reaction to events. It starts on each tick on which no earlier reaction is under
  /// way, and `run` is paused while it waits. Like any coroutine, it needs a `co_await` or a
  /// `co_return`.
  virtual Script react() { return {}; }

  /// Called on every tick before the scripts continue, for work that takes no turns.
  virtual void on_tick() {}

  /// Called at the start of each game, when `game()` has the new game's settings.
  virtual void on_game_started() {}

  /// Drops the reaction that is under way, so that `react` starts afresh. Call it in `on_tick`.
  void interrupt_reaction() { is_interrupted_ = true; }

  const Game& game() const { return game_; }
  /// Returns the newest tick. Its contents change at every `co_await`.
  const Tick& tick() const { return tick_; }
  const BotState& self() const { return tick_.self; }

  /// Returns this turn's intent, for shots, rates, messages, colours, text and drawings. It starts
  /// empty on each turn, except that `fire_assist` and the three `adjust_` flags last for the
  /// round.
  Intent& intent() { return intent_; }

  /// Returns the autopilot, which takes orders without waiting for them. It also sets limits, stops
  /// and resumes orders, and tells what remains of them.
  Autopilot& autopilot() { return autopilot_; }

  // Each script below takes at least one turn, so a loop that awaits one cannot hang.

  /// Waits for the next tick.
  Script next_turn();
  /// Waits for the next tick on which `condition` returns true.
  Script wait_until(std::function<bool()> condition);
  /// Drives `distance` units, and waits until the bot has arrived, hit a wall or rammed a bot.
  Script forward(double distance);
  /// Reverses `distance` units, and waits until the bot has arrived, hit a wall or rammed a bot.
  Script back(double distance);
  /// Turns the body by `degrees`, to the left if positive, and waits until that is done.
  Script turn(double degrees);
  /// Turns the gun by `degrees`, to the left if positive, and waits until that is done.
  Script turn_gun(double degrees);
  /// Turns the radar by `degrees`, to the left if positive, and waits until that is done.
  Script turn_radar(double degrees);
  /// Turns the body the short way to a direction on the field, and waits until that is done.
  Script turn_to(double direction);
  /// Turns the gun the short way to a direction on the field, and waits until that is done.
  Script turn_gun_to(double direction);
  /// Turns the radar the short way to a direction on the field, and waits until that is done.
  Script turn_radar_to(double direction);
  /// Fires, and waits one turn. No bullet leaves if the gun is hot.
  Script fire(double power);

 private:
  Script carry_out(void (Autopilot::*order)(double), double amount,
                   double (Autopilot::*remaining)() const);
  void drop_scripts();

  Game game_;
  Tick tick_;
  Intent intent_;
  Autopilot autopilot_;
  Script main_;
  Script reaction_;
  bool is_interrupted_ = false;
};

}  // namespace epicycle

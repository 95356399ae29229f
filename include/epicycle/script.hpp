// A bot that is written top to bottom, as a coroutine. There is no thread.
#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <utility>

#include "epicycle/autopilot.hpp"
#include "epicycle/bot.hpp"

namespace epicycle {

/// What a function returns if it takes turns. Nothing in it runs until it is awaited with
/// `co_await`. What it throws comes out of that, and at last out of `play`.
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

  /// One that does nothing.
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
  // Runs it until it waits for the next turn, and returns whether it has ended instead.
  bool advance();
  static bool advance(Frame frame);
  static void rethrow_from(Frame frame);

  Frame frame_;
};

/// Write `run`, and perhaps `react` and `on_tick`. On each tick `on_tick` is called, and then the
/// reaction or else `run` goes on until it next waits. `Bot`'s optional calls work here too.
class ScriptedBot : public Bot {
 public:
  void start_game(const Game& game) final;
  Intent play(const Tick& tick) final;

 protected:
  /// Starts on each round's first tick, and is destroyed wherever it waits when the round is over
  /// for us. So its variables last for a round. Its orders go on if it returns.
  virtual Script run() = 0;

  /// Started on each tick on which no earlier reaction is under way. While one waits, `run` stands
  /// still. It needs a `co_await` or `co_return` somewhere, as any coroutine does.
  virtual Script react() { return {}; }

  /// For what must see every tick and takes no turn.
  virtual void on_tick() {}

  virtual void on_game_started() {}

  /// Drops the reaction that is under way, so that `react` starts afresh. Call it in `on_tick`.
  void interrupt_reaction() { is_interrupted_ = true; }

  const Game& game() const { return game_; }
  /// The newest tick. What is in it changes at every `co_await`.
  const Tick& tick() const { return tick_; }
  const BotState& self() const { return tick_.self; }

  /// This turn's answer, for shots, messages, colours, text and drawings. Each turn's starts empty,
  /// but for `fire_assist` and the three `adjust_` flags, which hold for the round.
  Intent& intent() { return intent_; }

  /// For giving orders without waiting for them, and for limits, stopping and what remains.
  Autopilot& autopilot() { return autopilot_; }

  // Each of these takes at least one turn. The orders are those of `Autopilot`, and they wait until
  // nothing remains.

  Script next_turn();
  Script wait_until(std::function<bool()> condition);
  Script forward(double distance);
  Script back(double distance);
  Script turn(double degrees);
  Script turn_gun(double degrees);
  Script turn_radar(double degrees);
  Script turn_to(double direction);
  Script turn_gun_to(double direction);
  Script turn_radar_to(double direction);
  /// Takes one turn, and does nothing if the gun is hot.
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

#include "arena/tournament/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>

#include "arena/simulator/battle.hpp"
#include "arena/tournament/line_up.hpp"

namespace epicycle::arena {
namespace {

constexpr std::chrono::seconds trial_time_per_round{3};
/// A bot is slow if it is late on at least one turn in this many. Any bot is late
/// now and then while it warms up, or on a busy machine.
constexpr std::int64_t turns_per_late_turn = 10;

std::string with_first_time(const std::string& text, const BotError& error) {
  const auto [round, turn] = error.first;
  return round == 0 ? text + " (before the first round)"
                    : fmt::format("{} (round {}, turn {})", text, round, turn);
}

std::string play_summary(const Trial& trial) {
  return fmt::format("played {} turns{}{}", trial.turns,
                     trial.play.shots == 0 ? ", but fired no shot" : "",
                     trial.status.errors.lines > 0 ? ", and wrote error output" : "");
}

}  // namespace

HealthName health_name(Health health) {
  constexpr std::array<HealthName, 5> names{{{"plays", "plays"},
                                             {"throws", "throws"},
                                             {"fails", "fails"},
                                             {"slow", "slow"},
                                             {"no_bot", "no bot"}}};
  return names.at(static_cast<std::size_t>(health));
}

Trial play_trial(const Setup& setup, std::span<const Competitor> line_up,
                 const hosting::HostOptions& host_options) {
  std::vector<Side> sides = make_sides(line_up, setup, host_options);
  Trial trial{.members = std::ssize(sides[0].members)};
  std::atomic<bool> is_over = false;
  std::chrono::steady_clock::time_point start;
  const auto watch_time = [&](const World& /*world*/) {
    const auto now = std::chrono::steady_clock::now();
    if (trial.turns++ == 0) start = now;
    is_over = host_options.stop || now - start > setup.rounds * trial_time_per_round;
  };
  const BattleResult result = run_battle(setup, sides, watch_time, is_over);
  trial.status = result.sides[0].status;
  trial.play = result.sides[0].play.value_or(PlayTally{});
  return trial;
}

Diagnosis diagnose(const Trial& trial, const Setup& setup) {
  const RunStatus& status = trial.status;
  const auto first_error = [&](BotError::Kind kind) {
    const auto error = std::ranges::find(status.error_list, kind, &BotError::kind);
    return error == status.error_list.end() ? nullptr : &*error;
  };
  const std::string& details = status.failure.empty() ? status.errors.excerpt : status.failure;
  if (const BotError* exception = first_error(BotError::Kind::exception))
    return {Health::throws, with_first_time(exception->text, *exception), details};
  if (const BotError* failure = first_error(BotError::Kind::failure)) {
    return {Health::fails,
            status.failed_to_start ? failure->text : with_first_time(failure->text, *failure),
            details};
  }
  const auto are_many = [&](std::int64_t turns) {
    return turns > 0 && turns * turns_per_late_turn >= trial.turns * trial.members;
  };
  if (are_many(status.skipped_turns)) {
    return {Health::slow,
            fmt::format("gave no orders {} times in {} turns", status.skipped_turns, trial.turns),
            details};
  }
  if (are_many(status.late_turns)) {
    return {Health::slow,
            fmt::format(
                "was late {} times in {} turns, taking {:.0f} ms on average; a server waits {} ms",
                status.late_turns, trial.turns, status.late_ms / status.late_turns,
                setup.turn_timeout_us / 1000),
            details};
  }
  return {Health::plays, play_summary(trial), details};
}

}  // namespace epicycle::arena

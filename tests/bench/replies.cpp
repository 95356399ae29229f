#include "bench/replies.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <thread>

#include <fmt/format.h>

#include "arena/hosting/lockstep.hpp"
#include "bench/memory.hpp"

namespace epicycle::bench {
namespace {

namespace remote = arena::remote;
using arena::report::SeatRound;

constexpr int timed_starts = 5;

void play_round(remote::RemotePlayer& player, const SeatRound& round,
                std::chrono::microseconds pace, Replies& replies) {
  const int number = round.ticks.front().round;
  player.start_round(number);
  for (std::size_t i = 0; i + 1 < round.ticks.size(); ++i) {
    const auto next = remote::Clock::now() + pace;
    player.send(round.ticks[i]);
    const Intent intent = player.receive();
    std::this_thread::sleep_until(next);
    replies.reply_us.push_back(
        std::chrono::duration<double, std::micro>(player.last_reply()).count());
    if (round.ticks[i + 1].events.shots.empty()) continue;
    ++replies.shots;
    if (intent.firepower > 0) ++replies.shots_ordered;
  }
  player.send(round.ticks.back());
  player.end_round(number, round.last_turn, {});
}

}  // namespace

arena::report::RecordedSeat seat_of(std::vector<arena::report::RecordedSeat> seats, BotId id) {
  std::string bots;
  for (arena::report::RecordedSeat& seat : seats) {
    if (seat.game.my_id == id) return std::move(seat);
    bots += fmt::format("\n  {} {}", seat.game.my_id, seat.name);
  }
  throw std::runtime_error(fmt::format("the recording has no bot {}, but these:{}", id, bots));
}

Replies measure_replies(const remote::Entrant& bot, const arena::report::RecordedSeat& seat,
                        std::chrono::microseconds pace) {
  if (bot.members.size() != 1) throw std::runtime_error(bot.name + " is a team, not one bot");
  const std::atomic<bool> never = false;
  const remote::Hosting hosting{never};
  Replies replies;
  std::unique_ptr<remote::Guest> guest;
  for (int start = 0; start < timed_starts; ++start) {
    guest.reset();
    const auto started_at = remote::Clock::now();
    guest = std::make_unique<remote::Guest>(bot, 0, hosting);
    if (!guest->join(arena::server_1_1)) {
      throw std::runtime_error(bot.name + " " + guest->bot().conduct().failure);
    }
    replies.start_ms.push_back(
        std::chrono::duration<double, std::milli>(guest->heard_at() - started_at).count());
  }

  const os::Process& process = guest->bot().process().process();
  remote::RemotePlayer player(std::move(guest), {});
  player.start_game(seat.game);
  for (const SeatRound& round : seat.rounds) {
    play_round(player, round, pace, replies);
    replies.peak_memory_mib = std::max(replies.peak_memory_mib, peak_memory_mib(process));
  }
  player.end_game(seat.game.rounds, {});
  if (const arena::Conduct conduct = player.conduct();
      !conduct.failure.empty() || conduct.skipped_turns > 0) {
    throw std::runtime_error(bot.name + " did not answer every tick. " + conduct.failure);
  }
  if (replies.reply_us.empty()) throw std::runtime_error("the recording has no tick to answer");
  return replies;
}

double quantile(std::vector<double> values, double part) {
  std::ranges::sort(values);
  const double rank = std::ceil(part * static_cast<double>(values.size()));
  return values.at(static_cast<std::size_t>(std::max(rank, 1.0)) - 1);
}

}  // namespace epicycle::bench

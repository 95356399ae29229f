#include "arena/tournament/bench.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <numeric>
#include <utility>

#include "api/os/os.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/tournament/line_up.hpp"

namespace epicycle::arena {
namespace {

using Clock = std::chrono::steady_clock;

/// Wraps a player and records how long it spends on each tick, including the work that it does
/// after answering.
class TimedPlayer final : public Player {
 public:
  TimedPlayer(std::unique_ptr<Player> player, std::vector<double>& times_us)
      : player_(std::move(player)), times_us_(times_us) {}

  void start_game(const Game& game) override { player_->start_game(game); }
  void start_round(int round) override { player_->start_round(round); }
  void end_round(int round, int turn, const Score& score) override {
    player_->end_round(round, turn, score);
  }
  void end_game(int rounds, const Score& score) override { player_->end_game(rounds, score); }
  [[nodiscard]] RunStatus status() const override { return player_->status(); }

  void send(const Tick& tick) override {
    const auto start = Clock::now();
    player_->send(tick);
    thinking_ = Clock::now() - start;
  }

  Intent receive() override {
    const auto start = Clock::now();
    Intent intent = player_->receive();
    thinking_ += Clock::now() - start;
    return intent;
  }

  void spare_time() override {
    const auto start = Clock::now();
    player_->spare_time();
    times_us_.push_back(
        std::chrono::duration<double, std::micro>(thinking_ + (Clock::now() - start)).count());
  }

 private:
  std::unique_ptr<Player> player_;
  std::vector<double>& times_us_;
  Clock::duration thinking_{};
};

/// Mixes a word into the hash. This is FNV-1a on whole words, with a rotation that carries the high
/// bits back down.
void mix(std::uint64_t& hash, std::uint64_t word) {
  hash = std::rotl((hash ^ word) * 0x100000001b3, 29);
}

void mix(std::uint64_t& hash, const Intent& intent) {
  for (const double order : {intent.target_speed, intent.turn_rate, intent.gun_turn_rate,
                             intent.radar_turn_rate, intent.firepower}) {
    mix(hash, std::bit_cast<std::uint64_t>(order));
  }
  std::uint64_t flags = 1;
  for (const bool flag : {intent.adjust_gun_for_body_turn, intent.adjust_radar_for_body_turn,
                          intent.adjust_radar_for_gun_turn, intent.rescan, intent.fire_assist}) {
    flags = 2 * flags + (flag ? 1 : 0);
  }
  mix(hash, flags);
  for (const TeamMessage& message : intent.messages) {
    mix(hash, static_cast<std::uint64_t>(message.peer));
    for (const char byte : message.type + message.text) mix(hash, static_cast<unsigned char>(byte));
  }
}

/// Makes the sides, and makes them again if a bot fails to start, up to a limit.
std::vector<Side> launch_sides(std::span<const Competitor> line_up, const Setup& setup,
                               const hosting::HostOptions& host_options) {
  const auto has_failed = [](const Side& side) {
    return std::ranges::any_of(
        side.members, [](const Member& member) { return member.player->status().failed_to_start; });
  };
  for (int tries = 1;; ++tries) {
    std::vector<Side> sides = make_sides(line_up, setup, host_options);
    if (tries == hosting::tries_of_a_launch || std::ranges::none_of(sides, has_failed))
      return sides;
  }
}

Benchmark measure_speed(const Setup& setup, std::vector<Side> sides,
                        const std::atomic<bool>& stop) {
  Benchmark benchmark;
  const auto observer = [&](const World& world) {
    ++benchmark.turns;
    for (const Tank& tank : world.tanks) {
      if (tank.in_play) mix(benchmark.hash, tank.intent);
    }
  };
  const auto start = Clock::now();
  benchmark.battle = run_battle(setup, sides, observer, stop);
  throw_if_a_bot_failed(benchmark.battle);
  const std::chrono::duration<double> elapsed = Clock::now() - start;
  benchmark.turns_per_second = static_cast<double>(benchmark.turns) / elapsed.count();
  benchmark.peak_memory_mib = os::peak_memory_mib();
  return benchmark;
}

}  // namespace

Benchmark run_benchmark(const Setup& setup, std::span<const Competitor> line_up,
                        const hosting::HostOptions& host_options) {
  const std::atomic<bool>& stop = host_options.stop;
  Benchmark benchmark = measure_speed(setup, launch_sides(line_up, setup, host_options), stop);

  std::vector<double> times_us;
  std::vector<Side> sides = launch_sides(line_up, setup, host_options);
  for (Member& member : sides.front().members) {
    member.player = std::make_unique<TimedPlayer>(std::move(member.player), times_us);
  }
  throw_if_a_bot_failed(run_battle(setup, sides, {}, stop));
  if (times_us.empty()) return benchmark;

  std::ranges::sort(times_us);
  benchmark.think_mean_us =
      std::accumulate(times_us.begin(), times_us.end(), 0.0) / static_cast<double>(times_us.size());
  benchmark.think_p99_us = times_us[times_us.size() * 99 / 100];
  return benchmark;
}

}  // namespace epicycle::arena

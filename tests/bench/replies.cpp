#include "bench/replies.hpp"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>

#include <fmt/format.h>

#include "arena/hosting/hosted_player.hpp"

namespace epicycle::bench {
namespace {

namespace hosting = arena::hosting;
using arena::RecordedRound;

constexpr int timed_starts = 5;

void play_round(hosting::HostedPlayer& player, const RecordedRound& round,
                std::chrono::microseconds pace, Replies& replies) {
  const int number = round.ticks.front().round;
  player.start_round(number);
  for (std::size_t i = 0; i + 1 < round.ticks.size(); ++i) {
    const auto next = hosting::Clock::now() + pace;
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

arena::RecordedBot recorded_bot(std::vector<arena::RecordedBot> recorded_bots, BotId id) {
  std::string bots;
  for (arena::RecordedBot& recorded : recorded_bots) {
    if (recorded.game.my_id == id) return std::move(recorded);
    bots += fmt::format("\n  {} {}", recorded.game.my_id, recorded.name);
  }
  throw std::runtime_error(fmt::format("the recording has no bot {}, but these:{}", id, bots));
}

Replies measure_replies(const hosting::LaunchSpec& bot, const arena::RecordedBot& recorded,
                        std::chrono::microseconds pace) {
  if (bot.members.size() != 1) throw std::runtime_error(bot.name + " is a team, not one bot");
  const std::atomic<bool> never = false;
  const hosting::HostOptions host_options{never};
  Replies replies;
  std::unique_ptr<hosting::BotConnection> connection;
  for (int start = 0; start < timed_starts; ++start) {
    connection.reset();
    const auto started_at = hosting::Clock::now();
    connection = std::make_unique<hosting::BotConnection>(bot, 0, host_options);
    if (!connection->join(arena::server_1_1)) {
      throw std::runtime_error(bot.name + " " + connection->bot().status().failure);
    }
    replies.start_ms.push_back(
        std::chrono::duration<double, std::milli>(connection->heard_at() - started_at).count());
  }

  const os::Process& process = connection->bot().process().process();
  hosting::HostedPlayer player(std::move(connection), {});
  player.start_game(recorded.game);
  for (const RecordedRound& round : recorded.rounds) {
    play_round(player, round, pace, replies);
    replies.peak_memory_mib = std::max(replies.peak_memory_mib, peak_memory_mib(process));
  }
  player.end_game(recorded.game.rounds, {});
  if (const arena::RunStatus status = player.status();
      !status.failure.empty() || status.skipped_turns > 0) {
    throw std::runtime_error(bot.name + " did not answer every tick. " + status.failure);
  }
  if (replies.reply_us.empty()) throw std::runtime_error("the recording has no tick to answer");
  return replies;
}

double quantile(std::vector<double> values, double part) {
  std::ranges::sort(values);
  const double rank = std::ceil(part * static_cast<double>(values.size()));
  return values.at(static_cast<std::size_t>(std::max(rank, 1.0)) - 1);
}

double peak_memory_mib(const os::Process& process) {
  const pid_t guard = getpgid(process.id());
  double kibibytes = 0;
  for (const std::filesystem::path& entry : std::filesystem::directory_iterator("/proc")) {
    const auto id = static_cast<pid_t>(std::strtol(entry.filename().c_str(), nullptr, 10));
    if (id == 0 || id == guard || getpgid(id) != guard) continue;
    std::ifstream status(entry / "status");
    constexpr std::string_view label = "VmHWM:";
    for (std::string line; std::getline(status, line);) {
      if (line.starts_with(label)) kibibytes += std::stod(line.substr(label.size()));
    }
  }
  return kibibytes / 1024;
}

}  // namespace epicycle::bench

// The program `reply_bench`, which docs/speed.md describes.
#include <cerrno>
#include <cstdio>
#include <exception>
#include <fstream>
#include <span>
#include <sstream>
#include <system_error>

#include <fmt/format.h>

#include "arena/recording/line_reader.hpp"
#include "bench/replies.hpp"

namespace epicycle::bench {
namespace {

constexpr const char* usage =
    "Usage: reply_bench RECORDING ID [BOT_DIRECTORY...]\n"
    "Replays the ticks of the recorded bot ID to a client that only echoes, and then to each bot:\n"
    "first back to back, and then 1 ms apart.\n";

void run(const char* recording, BotId id, std::span<char*> directories) {
  std::ifstream file(recording, std::ios::binary);
  if (!file) throw std::system_error(errno, std::generic_category(), recording);
  const arena::RecordedBot recorded = recorded_bot(arena::read_recorded_bots(file), id);
  std::vector<arena::hosting::LaunchSpec> bots{{"echo", "1", {{"echo", {EPICYCLE_ECHO_BOT}}}}};
  for (const char* directory : directories) {
    bots.push_back(arena::hosting::read_directory(directory));
  }

  fmt::print(
      "Pace ms  Start ms  Median us     p99 us     Max us  Peak MiB  Replies  Shots %  Bot\n");
  for (const int pace : {0, 1}) {
    for (const arena::hosting::LaunchSpec& bot : bots) {
      const Replies replies = measure_replies(bot, recorded, std::chrono::milliseconds(pace));
      const std::vector<double>& times = replies.reply_us;
      fmt::print("{:7} {:9.2f} {:10.1f} {:10.1f} {:10.1f} {:9.1f} {:8} {:8.0f}  {}\n", pace,
                 quantile(replies.start_ms, 0.5), quantile(times, 0.5), quantile(times, 0.99),
                 quantile(times, 1), replies.peak_memory_mib, times.size(),
                 100.0 * replies.shots_ordered / std::max(replies.shots, 1), bot.name);
      std::fflush(stdout);
    }
  }
}

}  // namespace
}  // namespace epicycle::bench

int main(int argc, char** argv) {
  epicycle::BotId id = 0;
  if (argc < 3 || !(std::istringstream(argv[2]) >> id)) {
    std::fputs(epicycle::bench::usage, stderr);
    return 2;
  }
  try {
    epicycle::bench::run(argv[1], id, {argv + 3, argv + argc});
    return 0;
  } catch (const epicycle::arena::BadRecording& error) {
    std::fprintf(stderr, "reply_bench: %s %s\n", argv[1], error.what());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "reply_bench: %s\n", error.what());
  }
  return 1;
}

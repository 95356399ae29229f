#include "bot/main/logging.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <chrono>
#include <future>
#include <thread>
#include <utility>

#include "api/os/os.hpp"

namespace epicycle {

void start_logging(const std::string& level) {
  constexpr std::size_t waiting_lines = 1024;
  spdlog::init_thread_pool(waiting_lines, 1);
  spdlog::set_default_logger(
      spdlog::create_async_nb<spdlog::sinks::stdout_color_sink_mt>("epicycle"));
  spdlog::set_pattern("%T %^%-7l%$ %v");
  set_log_level(level);
}

void set_log_level(const std::string& level) {
  spdlog::set_level(os::has_standard_output() ? spdlog::level::from_str(level)
                                              : spdlog::level::off);
}

bool finish_logging() {
  constexpr std::chrono::seconds patience{1};
  std::packaged_task<void()> shutdown([] {
    // The logger outlives its thread, which the thread sanitizer cannot otherwise see in libspdlog.
    const auto logger = spdlog::default_logger();
    spdlog::shutdown();
  });
  const std::future<void> done = shutdown.get_future();
  std::thread closer(std::move(shutdown));
  if (done.wait_for(patience) == std::future_status::timeout) {
    closer.detach();
    return false;
  }
  closer.join();
  return true;
}

}  // namespace epicycle

#include "app/logging.hpp"

#include <spdlog/spdlog.h>

namespace epicycle {

void start_logging(const std::string& level) {
  // spdlog's default logger already writes to standard output, in colour on a terminal.
  spdlog::set_pattern("%T %^%-7l%$ %v");
  spdlog::set_level(spdlog::level::from_str(level));
}

}  // namespace epicycle

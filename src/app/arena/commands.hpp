#pragma once

#include <atomic>

#include "app/arena/options.hpp"
#include "app/arena/report.hpp"

namespace epicycle::arena {

/// Carries out the command. Once `stop` is set, it reports what has been finished.
Report run_command(const Options& options, const std::atomic<bool>& stop);

}  // namespace epicycle::arena

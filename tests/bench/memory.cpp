#include "bench/memory.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace epicycle::bench {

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

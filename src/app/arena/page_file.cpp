#include "app/arena/page_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "arena/report/page.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;

/// A slip of the keyboard must not cost a recording.
void check_replaceable(const std::string& output, const std::string& recording) {
  std::error_code ignored;
  if (fs::equivalent(output, recording, ignored)) {
    throw UsageError(output + " is the recording itself; give -o another file");
  }
  if (!fs::is_regular_file(output, ignored) || fs::is_empty(output, ignored)) return;
  std::string start(report::page_start.size(), '\0');
  std::ifstream(output, std::ios::binary).read(start.data(), std::ssize(start));
  if (start != report::page_start) {
    throw UsageError(output + " exists and is not a report; remove it, or give -o another file");
  }
}

report::Page read_page(const std::string& recording) {
  std::ifstream file(recording, std::ios::binary);
  if (!file) throw UsageError(fmt::format("cannot read {}: {}", recording, std::strerror(errno)));
  if (fs::is_directory(recording)) throw UsageError(recording + " is a directory, not a recording");
  try {
    return report::make_page(file, fs::path(recording).filename().string());
  } catch (const report::BadRecording& error) {
    throw UsageError(fmt::format("{} {}", recording, error.what()));
  }
}

}  // namespace

PageReport write_page(const std::string& recording, const std::string& output) {
  check_replaceable(output, recording);
  const auto [html, overview] = read_page(recording);
  std::ofstream file(output, std::ios::binary);
  if (file << html) file.close();
  if (!file) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), "cannot write " + output);
  }
  return {output, overview.rounds, overview.turns, overview.warnings};
}

}  // namespace epicycle::arena

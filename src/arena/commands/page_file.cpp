#include "arena/commands/page_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "api/os/output_file.hpp"
#include "arena/report/page.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;

report::Page read_page(const std::string& recording) {
  if (fs::is_directory(recording)) throw UsageError(recording + " is a directory, not a recording");
  std::ifstream file(recording, std::ios::binary);
  if (!file) throw UsageError(fmt::format("cannot read {}: {}", recording, std::strerror(errno)));
  try {
    return report::make_page(file, fs::path(recording).filename().string());
  } catch (const BadRecording& error) {
    throw UsageError(fmt::format("{} {}", recording, error.what()));
  }
}

}  // namespace

// A mistyped file name must not destroy a recording, a league's results or the user's own page.
void check_page_name(const std::string& output, const std::string& input) {
  if (fs::weakly_canonical(fs::absolute(output)) == fs::weakly_canonical(fs::absolute(input))) {
    throw UsageError(output + " is what the page is made from; give -o another file");
  }
  std::error_code ignored;
  if (fs::is_regular_file(output, ignored) && !report::is_our_page(output)) {
    throw UsageError(output +
                     " exists and is not a page that we wrote; remove it, or give -o another file");
  }
}

void prepare_page(const std::string& output, const std::string& input) {
  check_page_name(output, input);
  os::remove_abandoned_drafts(output);
  // Making a draft shows that the folder exists and can be written to.
  const os::OutputFile trial(output);
}

WrittenPage write_page(const std::string& recording, const std::string& output) {
  check_page_name(output, recording);
  const auto [html, overview] = read_page(recording);
  os::write_file(output, html);
  return {output, overview.rounds, overview.turns, overview.warnings};
}

}  // namespace epicycle::arena

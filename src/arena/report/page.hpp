// Makes the report: one self-contained HTML page that replays a recording.
#pragma once

#include <istream>
#include <string>
#include <string_view>

#include "arena/recording/reader.hpp"

namespace epicycle::arena::report {

/// Every page that the arena writes begins with this text, by which it knows the files that it may
/// overwrite.
inline constexpr std::string_view page_start = "<!doctype html>";

struct Page {
  std::string html{};
  Overview overview{};
};

/// Makes the page for a recording, which may hold any bytes. Throws BadRecording if it has no turn
/// to show.
Page make_page(std::istream& recording, std::string_view file_name);

}  // namespace epicycle::arena::report

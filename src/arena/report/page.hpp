// The report: one HTML page that replays a recording, and needs nothing else.
#pragma once

#include <istream>
#include <string>
#include <string_view>

#include "arena/recording/reader.hpp"

namespace epicycle::arena::report {

/// How every page begins.
inline constexpr std::string_view page_start = "<!doctype html>";

struct Page {
  std::string html{};
  Overview overview{};
};

/// Takes any bytes. Throws BadRecording unless they hold a turn to show.
Page make_page(std::istream& recording, std::string_view file_name);

}  // namespace epicycle::arena::report

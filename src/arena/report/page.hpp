// Makes the report: one self-contained HTML page that replays a recording.
#pragma once

#include <filesystem>
#include <istream>
#include <string>
#include <string_view>

#include "arena/recording/reader.hpp"

namespace epicycle::arena::report {

/// Every page that the arena writes begins with this text.
inline constexpr std::string_view page_start = "<!doctype html>";

/// Returns whether a file is a report or a league's page, from this release or an earlier one, even
/// if it was cut short. Throws std::system_error if it cannot be read.
bool is_our_page(const std::filesystem::path& file);

/// Returns whether a file ends as a report does, which one that was cut short does not.
bool is_whole_report(const std::filesystem::path& file);

struct Page {
  std::string html{};
  Overview overview{};
};

/// Makes the page for a recording, which may hold any bytes. Throws BadRecording if it has no turn
/// to show.
Page make_page(std::istream& recording, std::string_view file_name);

}  // namespace epicycle::arena::report

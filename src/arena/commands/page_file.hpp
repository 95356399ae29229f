// Writes a report to a file, and takes care not to overwrite anything but an earlier page.
#pragma once

#include <string>

#include "arena/commands/output.hpp"

namespace epicycle::arena {

/// Throws UsageError if `output` is the same file as `input`, or if it exists and holds anything
/// but a page of ours.
void check_page_name(const std::string& output, const std::string& input);

/// Finds out, before any work is done, whether a page can be written to `output`. Throws what
/// `check_page_name` throws, or std::system_error. It also removes drafts that kills have left.
void prepare_page(const std::string& output, const std::string& input);

/// Writes the report of the file `recording` to the file `output`. Throws UsageError if `recording`
/// is not a recording, or if `output` holds anything but a page of ours.
WrittenPage write_page(const std::string& recording, const std::string& output);

}  // namespace epicycle::arena

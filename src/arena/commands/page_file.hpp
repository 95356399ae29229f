#pragma once

#include <string>

#include "arena/commands/output.hpp"

namespace epicycle::arena {

/// Throws UsageError if `output` is `input`, or holds anything but a web page.
void check_page_name(const std::string& output, const std::string& input);

/// Makes the file `output` a report of the file `recording`. Throws UsageError if that is no
/// recording, or if `output` holds anything but a web page.
WrittenPage write_page(const std::string& recording, const std::string& output);

}  // namespace epicycle::arena

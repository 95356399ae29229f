// The report's HTML, CSS and scripts, which CMake builds into the program from the files of
// `page/`.
#pragma once

#include <string_view>

namespace epicycle::arena::report {

/// These are the two halves of the page. The battle's data goes between them.
extern const std::string_view template_head;
extern const std::string_view template_tail;

}  // namespace epicycle::arena::report

// The style sheet of a league's page, which CMake builds into the program from style.css.
#pragma once

#include <string_view>

namespace epicycle::arena::league_page {

extern const std::string_view style_sheet;

}  // namespace epicycle::arena::league_page

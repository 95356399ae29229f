#pragma once

#include <string_view>

namespace epicycle::arena::report {

/// The files of `page/` as one document. The battle's data goes between the two parts.
extern const std::string_view template_head;
extern const std::string_view template_tail;

}  // namespace epicycle::arena::report

#include "arena/commands/text_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "api/protocol/text.hpp"

namespace epicycle::arena {

std::string tabulate(std::vector<Row> rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (Row& row : rows) {
    row[0] = protocol::printable(row[0]);
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], protocol::count_characters(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    text += row[0] + std::string(widths[0] - protocol::count_characters(row[0]), ' ');
    for (std::size_t i = 1; i < row.size(); ++i) text += fmt::format("  {:>{}}", row[i], widths[i]);
    text += '\n';
  }
  return text;
}

std::string indented(const std::string& lines) {
  if (lines.empty()) return "";
  return "    " + boost::replace_all_copy(protocol::printable_lines(lines), "\n", "\n    ") + '\n';
}

}  // namespace epicycle::arena

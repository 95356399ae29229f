// Lays text out for a terminal.
#pragma once

#include <string>
#include <vector>

namespace epicycle::arena {

using Row = std::vector<std::string>;

/// Lays rows out as a table, with the first column aligned left and the others aligned right.
std::string tabulate(std::vector<Row> rows);

/// Returns lines that may come from a bot as printable text with a line end. They are indented, so
/// that a bot cannot pass them off as results. Empty text stays empty.
std::string indented(const std::string& lines);

}  // namespace epicycle::arena

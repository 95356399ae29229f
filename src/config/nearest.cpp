#include "config/nearest.hpp"

#include <algorithm>
#include <cctype>
#include <utility>
#include <vector>

namespace epicycle {
namespace {

// The longest common subsequence, over the total length. Unlike edit distance it goes easy on a
// part left out, so `preferred_distance` and `movement.distance` both find the full key.
double similarity(std::string_view a, std::string_view b) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  std::vector<int> row(b.size() + 1);
  for (const char letter : a) {
    int diagonal = 0;
    for (std::size_t i = 0; i < b.size(); ++i) {
      const int common = lower(letter) == lower(b[i]) ? diagonal + 1 : std::max(row[i], row[i + 1]);
      diagonal = std::exchange(row[i + 1], common);
    }
  }
  return row.back() / static_cast<double>(a.size() + b.size());
}

}  // namespace

std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates) {
  return std::ranges::max(candidates, {},
                          [&](std::string_view candidate) { return similarity(word, candidate); });
}

}  // namespace epicycle

#include "bot/config/nearest.hpp"

#include <algorithm>
#include <cctype>
#include <utility>
#include <vector>

namespace epicycle {
namespace {

// Returns the length of the longest common subsequence, over the mean length. Unlike edit distance
// it goes easy on a part left out, so `preferred_distance` and `movement.distance` both find the
// full key.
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
  return 2 * row.back() / static_cast<double>(a.size() + b.size());
}

// Whether `part` starts one of the words in `whole`.
bool starts_a_word(std::string_view part, std::string_view whole) {
  constexpr std::size_t shortest = 3;
  for (std::size_t at = 0; part.size() >= shortest && at < whole.size(); ++at) {
    const bool is_start = at == 0 || std::isalpha(static_cast<unsigned char>(whole[at - 1])) == 0;
    if (is_start && similarity(part, whole.substr(at, part.size())) == 1) return true;
  }
  return false;
}

// Keys are compared without their sections, which would make all keys of a section look alike.
bool is_alike(std::string_view a, std::string_view b) {
  constexpr double least_similarity = 0.75;
  a.remove_prefix(a.rfind('.') + 1);
  b.remove_prefix(b.rfind('.') + 1);
  return similarity(a, b) >= least_similarity || starts_a_word(a, b) || starts_a_word(b, a);
}

}  // namespace

std::optional<std::string_view> nearest(std::string_view word,
                                        std::span<const std::string_view> candidates) {
  std::optional<std::string_view> best;
  for (const std::string_view candidate : candidates) {
    const bool is_nearer = !best || similarity(word, candidate) > similarity(word, *best);
    if (is_nearer && is_alike(word, candidate)) best = candidate;
  }
  return best;
}

}  // namespace epicycle

#include "arena/report/drawing_pack.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

namespace epicycle::arena::report {
namespace {

/// Numbers are stored in thousandths. Any digits beyond these limits are stored as separate
/// numbers.
constexpr int most_decimals = 3;
constexpr int most_whole_digits = 9;
constexpr std::array<double, most_decimals + 1> unit_of{1000, 100, 10, 1};
/// This byte marks the place of a number in a pattern. It never occurs in UTF-8 text.
constexpr char blank = '\xff';

/// These are rough sizes in bits of what a tag may have to store. The guide with the lowest total
/// is chosen.
constexpr int cost_of_pattern = 8;
constexpr int cost_of_distance = 12;
constexpr int cost_of_manner = 3;
constexpr int fair_cost_of_number = 4;
/// At most this many tags of the bot's previous drawing are tried as a guide.
constexpr std::size_t most_candidates = 256;

/// The text of a tag with its numbers replaced by blanks.
struct Pattern {
  std::string text;
  /// For each blank, the most decimal places that any number in that place has.
  std::vector<int> decimals;
};

struct Tag {
  std::size_t pattern = 0;
  std::vector<double> numbers{};
  /// How much each number changes from one tag to the next along the chain of guides that ends
  /// here.
  std::vector<double> steps{};
};

/// The earlier tag from which a tag is predicted, given by how many tags back it lies.
struct Guide {
  std::size_t distance = 1;
  /// Whether the numbers are predicted to go on changing as the guide's did, instead of staying the
  /// same.
  bool moves = false;
  int cost = std::numeric_limits<int>::max();
};

bool is_digit(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

struct Numeral {
  std::size_t length = 0;
  double thousandths = 0;
  int decimals = 0;
};

/// Reads as much of the number at the start of `text` as JavaScript would print back unchanged. The
/// result's length is 0 if there is no number.
Numeral read_numeral(std::string_view text) {
  const std::size_t start = text.starts_with('-') ? 1 : 0;
  if (!is_digit(text, start)) return {};
  Numeral numeral{start};
  do {
    numeral.thousandths = numeral.thousandths * 10 + 1000 * (text[numeral.length++] - '0');
  } while (numeral.thousandths > 0 && numeral.length - start < most_whole_digits &&
           is_digit(text, numeral.length));
  if (const std::size_t point = numeral.length; text.substr(point).starts_with('.')) {
    for (int place = 1; place <= most_decimals && is_digit(text, point + place); ++place) {
      const int digit = text[point + place] - '0';
      if (digit > 0) {
        numeral = {point + place + 1, numeral.thousandths + digit * unit_of[place], place};
      }
    }
  }
  if (start == 0) return numeral;
  numeral.thousandths = -numeral.thousandths;
  return numeral.thousandths == 0 ? Numeral{} : numeral;
}

/// Appends a variable-length integer, with seven bits in each byte and the sign in the lowest bit.
void write_integer(std::string& bytes, std::int64_t value) {
  auto rest = static_cast<std::uint64_t>(value < 0 ? -2 * value - 1 : 2 * value);
  for (; rest >= 0x80; rest >>= 7) bytes += static_cast<char>(rest | 0x80);
  bytes += static_cast<char>(rest);
}

class DrawingPacker {
 public:
  std::string pack(std::span<const Drawing> drawings) {
    nlohmann::json entries = nlohmann::json::array();
    std::vector<Run> runs;
    for (const Drawing& drawing : drawings) {
      const std::size_t first = tags_.size();
      read_tags(drawing.svg);
      runs.push_back({first, tags_.size()});
      entries.push_back({drawing.turn, drawing.bot, tags_.size() - first});
    }
    std::map<BotId, Run> last_drawing;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const Run before = std::exchange(last_drawing[drawings[i].bot], runs[i]);
      for (std::size_t place = runs[i].first; place < runs[i].end; ++place) {
        write_tag(place, choose_guide(place, before));
      }
    }
    const nlohmann::json head{
        {"drawings", entries}, {"patterns", patterns_as_json()}, {"guideBytes", guides_.size()}};
    return head.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n' + guides_ +
           surprises_;
  }

 private:
  /// The range of `tags_` that belongs to one drawing.
  struct Run {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  void read_tags(std::string_view svg) {
    while (!svg.empty()) {
      const std::string_view text = svg.substr(0, svg.find('<', 1));
      svg.remove_prefix(text.size());
      read_tag(text);
    }
  }

  void read_tag(std::string_view text) {
    Tag& tag = tags_.emplace_back();
    std::string blanked;
    std::vector<int> decimals;
    while (!text.empty()) {
      const Numeral numeral = read_numeral(text);
      blanked += numeral.length > 0 ? blank : text.front();
      text.remove_prefix(std::max<std::size_t>(numeral.length, 1));
      if (numeral.length == 0) continue;
      tag.numbers.push_back(numeral.thousandths);
      decimals.push_back(numeral.decimals);
    }
    const auto [entry, is_new] = pattern_places_.try_emplace(blanked, patterns_.size());
    if (is_new) patterns_.push_back({blanked, decimals});
    tag.pattern = entry->second;
    std::vector<int>& most = patterns_[tag.pattern].decimals;
    for (std::size_t i = 0; i < most.size(); ++i) most[i] = std::max(most[i], decimals[i]);
  }

  /// Returns whether a tag is a line that starts where the tag before it ended, so that its first
  /// two numbers need not be stored.
  [[nodiscard]] bool joins(std::size_t place) const {
    const std::vector<double>& line = tags_[place].numbers;
    const std::vector<double>& before = tags_[place - 1].numbers;
    return line.size() >= 4 && before.size() >= 4 && line[0] == before[2] && line[1] == before[3];
  }

  /// Returns the error of predicting a tag's number `i` from `guide`, in units of that number's
  /// last decimal place.
  [[nodiscard]] std::int64_t surprise(const Tag& tag, std::size_t i, const Tag& guide,
                                      bool moves) const {
    const double unit = unit_of[patterns_[tag.pattern].decimals[i]];
    double expected = i >= 2 ? tag.numbers[i - 2] : 0;
    if (i < guide.numbers.size()) expected = guide.numbers[i] + (moves ? guide.steps[i] : 0);
    return static_cast<std::int64_t>(tag.numbers[i] / unit - std::floor(expected / unit + 0.5));
  }

  /// Returns the guide that stores the tag at `place` most cheaply. `before` is the same bot's
  /// previous drawing.
  [[nodiscard]] Guide choose_guide(std::size_t place, Run before) const {
    const Tag& tag = tags_[place];
    const std::size_t first_number = joins(place) ? 2 : 0;
    Guide best;
    const auto consider = [&](std::size_t distance) {
      const Tag& guide = tags_[place - distance];
      for (const bool moves : {true, false}) {
        int cost = (guide.pattern == tag.pattern ? 0 : cost_of_pattern) +
                   (distance == last_.distance ? 0 : cost_of_distance) +
                   (moves == last_.moves ? 0 : cost_of_manner);
        for (std::size_t i = first_number; i < tag.numbers.size() && cost < best.cost; ++i) {
          const auto size = static_cast<std::uint64_t>(std::abs(surprise(tag, i, guide, moves)));
          cost += 2 * static_cast<int>(std::bit_width(size));
        }
        if (cost < best.cost) best = {distance, moves, cost};
      }
    };
    consider(last_.distance);
    consider(1);
    if (best.cost > fair_cost_of_number * static_cast<int>(tag.numbers.size())) {
      const std::size_t end = std::min(before.end, before.first + most_candidates);
      for (std::size_t other = before.first; other < end; ++other) consider(place - other);
    }
    return best;
  }

  void write_tag(std::size_t place, const Guide& choice) {
    Tag& tag = tags_[place];
    const Tag& guide = tags_[place - choice.distance];
    const bool is_joined = joins(place);
    const bool has_new_distance = choice.distance != last_.distance;
    const bool has_new_pattern = tag.pattern != guide.pattern;
    write_integer(guides_, (choice.moves ? 1 : 0) + (is_joined ? 2 : 0) +
                               (has_new_distance ? 4 : 0) + (has_new_pattern ? 8 : 0));
    if (has_new_distance) write_integer(guides_, static_cast<std::int64_t>(choice.distance));
    if (has_new_pattern) write_integer(guides_, static_cast<std::int64_t>(tag.pattern));
    last_ = choice;

    tag.steps.resize(tag.numbers.size());
    for (std::size_t i = 0; i < tag.numbers.size(); ++i) {
      if (!is_joined || i >= 2) write_integer(surprises_, surprise(tag, i, guide, choice.moves));
      if (i >= guide.numbers.size()) continue;
      const double step = tag.numbers[i] - guide.numbers[i];
      // Averaging with the guide's step evens out the rounding of the drawing's numbers.
      tag.steps[i] = choice.moves ? (step + guide.steps[i]) / 2 : step;
    }
  }

  /// Returns the patterns, each as a list in which pieces of text alternate with the units of the
  /// blanks between them.
  [[nodiscard]] nlohmann::json patterns_as_json() const {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [text, decimals] : patterns_) {
      nlohmann::json& parts = list.emplace_back();
      std::size_t start = 0;
      for (const int places : decimals) {
        const std::size_t end = text.find(blank, start);
        parts.push_back(text.substr(start, end - start));
        parts.push_back(static_cast<int>(unit_of[places]));
        start = end + 1;
      }
      parts.push_back(text.substr(start));
    }
    return list;
  }

  /// The tags and the patterns both begin with an empty element, so that even the first real tag
  /// has a guide.
  std::vector<Tag> tags_{Tag{}};
  std::vector<Pattern> patterns_{Pattern{}};
  std::unordered_map<std::string, std::size_t> pattern_places_;
  Guide last_;
  std::string guides_;
  std::string surprises_;
};

}  // namespace

std::string pack_drawings(std::span<const Drawing> drawings) {
  return DrawingPacker().pack(drawings);
}

}  // namespace epicycle::arena::report

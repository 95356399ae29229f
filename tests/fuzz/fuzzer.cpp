// libFuzzer's hooks. Usage: fuzzer --target=NAME [--seeds=FOLDER] [LIBFUZZER FLAG...]
// FOLDER|FILE... With --seeds it first writes the target's seeds to that folder.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <span>

#include "fuzz/targets.hpp"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace epicycle::fuzz {
namespace {

const Target* target = nullptr;

/// What follows `flag` in the argument that starts with it. libFuzzer ignores two dashes.
std::string_view flag_value(std::span<char*> arguments, std::string_view flag) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(flag)) return argument.substr(flag.size());
  }
  return {};
}

void write_seeds(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  int number = 0;
  for (const std::string& seed : target->seeds()) {
    std::ofstream(folder / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
  }
}

struct Stretch {
  std::size_t start;
  std::size_t size;
};

/// Changes that keep text well-formed, so that they reach what lies behind its parser.
class Mutator {
 public:
  Mutator(std::string& text, unsigned seed) : text_(text), random_(seed) {}

  void change_number() {
    static constexpr std::array edges{
        "0",   "-1",  "1",   "2",    "3",    "8",      "18",         "36",          "180",
        "360", "800", "0.1", "1e-9", "9999", "999999", "2147483647", "-2147483647", "1e-320"};
    const auto [start, size] = some_number();
    const double old = std::strtod(text_.substr(start, size).c_str(), nullptr);
    const Stretch other = some_number();
    const std::array<std::string, 4> choices{
        edges.at(below(edges.size())), text_.substr(other.start, other.size),
        shortest(old + static_cast<double>(below(7)) - 3),
        shortest(std::trunc(old * (static_cast<double>(below(400)) / 100 - 1)))};
    text_.replace(start, size, choices.at(below(choices.size())));
  }

  /// Copies, moves or removes a line, or an object that is not the first of its list.
  void shuffle(bool objects) {
    const auto some = [&] { return objects ? some_object() : some_line(); };
    const auto [start, size] = some();
    const std::string part = text_.substr(start, size);
    const std::size_t action = below(3);
    if (action > 0) text_.erase(start, size);
    if (action < 2) text_.insert(some().start, part);
  }

  std::size_t below(std::size_t limit) { return random_() % limit; }

 private:
  static std::string shortest(double number) {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.16g", number);
    return digits.data();
  }

  Stretch some_number() {
    constexpr std::string_view letters = "0123456789.-";
    const std::size_t digit = text_.find_first_of(letters.substr(0, 10), below(text_.size() + 1));
    if (digit == std::string::npos) return {text_.size(), 0};
    const std::size_t start = text_.find_last_not_of(letters, digit) + 1;
    return {start, std::min(text_.find_first_not_of(letters, digit), text_.size()) - start};
  }

  Stretch some_line() {
    const std::size_t start = text_.rfind('\n', below(text_.size() + 1)) + 1;
    return {start, std::min(text_.find('\n', start), text_.size()) + 1 - start};
  }

  /// With the comma before it.
  Stretch some_object() {
    const std::size_t start = std::min(text_.find(",{", below(text_.size() + 1)), text_.size());
    std::size_t end = start + 1;
    for (int depth = 0; end < text_.size() && (end == start + 1 || depth > 0); ++end) {
      depth += text_[end] == '{' ? 1 : text_[end] == '}' ? -1 : 0;
    }
    return {start, end - start};
  }

  std::string& text_;
  std::minstd_rand random_;
};

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
  const std::span arguments(*values, static_cast<std::size_t>(*count));
  target = std::ranges::find(targets, flag_value(arguments, "--target="), &Target::name);
  if (target == targets.end()) {
    std::fputs("fuzzer: give --target=messages, team, config or recording\n", stderr);
    std::exit(2);
  }
  if (const auto folder = flag_value(arguments, "--seeds="); !folder.empty()) write_seeds(folder);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  std::string text(data, data + size);
  Mutator mutator(text, seed);
  const std::size_t kind = mutator.below(8);
  if (kind < 3) return LLVMFuzzerMutate(data, size, max_size);
  if (kind < 5) {
    mutator.shuffle(/*objects=*/kind == 3);
  } else {
    for (std::size_t left = 1 + mutator.below(8); left > 0; --left) mutator.change_number();
  }
  text.resize(std::min(text.size(), max_size));
  std::ranges::copy(text, data);
  return text.size();
}
// NOLINTEND(readability-identifier-naming)

}  // namespace epicycle::fuzz

#include "arena/hosting/error_digest.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace epicycle::arena::hosting {
namespace {

constexpr std::size_t longest_excerpt_line = 300;
constexpr std::size_t most_exceptions = 3;
/// Python shows where an exception was raised in up to three lines above the exception's own.
constexpr std::size_t traceback_context = 4;
constexpr std::size_t closing_lines = 2;

std::string_view unindented(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

/// Returns whether a line only says that Java has read options from the user's environment.
bool is_java_notice(std::string_view line) {
  return line.starts_with("Picked up ") || line.starts_with("NOTE: Picked up ");
}

/// Returns whether a line is a frame of a stack trace of Java, .NET or JavaScript.
bool is_frame(std::string_view line) {
  return line.starts_with(' ') && unindented(line).starts_with("at ");
}

/// Returns whether an unindented line has the name of an exception's class, such as
/// `java.io.IOException` or `TypeError`.
bool names_exception(std::string_view line) {
  const std::string_view first_word = line.substr(0, line.find_first_of(": "));
  return !line.starts_with(' ') && (line.find("Exception") != std::string_view::npos ||
                                    (first_word.ends_with("Error") && first_word != "Error"));
}

/// Returns whether a line is one with which Python announces a traceback, such as `Exception in
/// thread Thread-1:`. The exception's own line comes later.
bool introduces_traceback(std::string_view line) {
  return (line.starts_with("Exception in thread ") && line.ends_with(':')) ||
         line.starts_with("Exception ignored ");
}

std::string shortened(std::string line) {
  if (line.size() <= longest_excerpt_line) return line;
  std::size_t end = longest_excerpt_line;
  while ((line[end] & 0xC0) == 0x80) --end;  // The cut must not split a character.
  return line.substr(0, end) + "...";
}

}  // namespace

void ErrorDigest::add(std::string line, BattleTime time) {
  if (unindented(line).empty() || is_java_notice(line)) return;
  const std::string previous = latest_.empty() ? " " : latest_.back();
  const std::string& newest = latest_.emplace_back(shortened(std::move(line)));
  if (latest_.size() > traceback_context) latest_.pop_front();
  if (++lines_ <= keep_until_) kept_[lines_] = newest;
  const BotError output{BotError::Kind::output, newest, 1, time};
  if (lines_ == 1) {
    first_line_ = output;
  } else if (first_line_.is_like(output)) {
    ++first_line_.count;
  }

  if (unindented(newest).starts_with("File \"")) {
    is_in_traceback_ = true;
  } else if (is_in_traceback_ && !newest.starts_with(' ')) {
    is_in_traceback_ = false;
    note_exception(newest, traceback_context);
    count_exception(newest, lines_, time);
  } else if (names_exception(newest)) {
    const std::size_t known = exceptions_.size();
    note_exception(newest, 1);
    if (!introduces_traceback(newest)) count_exception(newest, lines_, time);
    // The next lines are the stack frames that say where it was thrown.
    if (exceptions_.size() > known) keep_until_ = lines_ + 2;
  } else if (is_frame(newest) && !previous.starts_with(' ')) {
    note_exception(previous, 2);
    count_exception(previous, lines_ - 1, time);
  }
}

void ErrorDigest::count_exception(const std::string& line, std::int64_t number, BattleTime time) {
  if (std::exchange(last_counted_line_, number) != number)
    count_error(counted_exceptions_, {BotError::Kind::exception, line, 1, time});
}

std::vector<BotError> ErrorDigest::error_list() const {
  return lines_ > 0 && counted_exceptions_.empty() ? std::vector{first_line_} : counted_exceptions_;
}

void ErrorDigest::note_exception(const std::string& line, std::size_t context) {
  if (exceptions_.size() == most_exceptions || std::ranges::count(exceptions_, line) > 0) return;
  exceptions_.push_back(line);
  for (std::size_t back = 0; back < std::min(context, latest_.size()); ++back) {
    kept_[lines_ - static_cast<std::int64_t>(back)] = latest_[latest_.size() - 1 - back];
  }
}

ErrorOutput ErrorDigest::summary() const {
  std::map<std::int64_t, std::string> shown = kept_;
  for (std::size_t back = 0; back < std::min(closing_lines, latest_.size()); ++back) {
    shown[lines_ - static_cast<std::int64_t>(back)] = latest_[latest_.size() - 1 - back];
  }
  ErrorOutput output{lines_, exceptions_.empty() ? "" : exceptions_.front()};
  for (std::int64_t last = 0; const auto& [number, line] : shown) {
    if (last > 0) output.excerpt += number == last + 1 ? "\n" : "\n[...]\n";
    output.excerpt += line;
    last = number;
  }
  return output;
}

}  // namespace epicycle::arena::hosting

#include "arena/hosting/console.hpp"

#include <algorithm>
#include <utility>

#include "api/os/process.hpp"
#include "api/protocol/text.hpp"
#include "arena/hosting/environment.hpp"

namespace epicycle::arena::hosting {
namespace {

/// This many lines are remembered to detect duplicates, which is more than a bot prints between two
/// intents.
constexpr std::size_t max_unmatched_lines = 1000;

void push_bounded(std::deque<std::string>& lines, const std::string& line, std::size_t most) {
  lines.push_back(line);
  if (lines.size() > most) lines.pop_front();
}

const std::vector<std::string>& our_secrets() {
  static const std::vector<std::string> secrets = secrets_in(os::our_environment());
  return secrets;
}

}  // namespace

std::string fit_to_show(const std::string& line) {
  return protocol::printable(without_secrets(line, our_secrets()));
}

Console::Console(std::string bot, ConsoleSink sink, const std::filesystem::path& bot_directory)
    : bot_(std::move(bot)), sink_(std::move(sink)) {
  paths_.add_bot(bot_directory);
}

void Console::add(Source source, bool is_error, std::string_view text) {
  const std::scoped_lock lock(mutex_);
  Stream& stream = streams_[is_error ? 1 : 0];
  const auto channel = static_cast<std::size_t>(source);
  std::string& line = stream.channels[channel].open_line;
  for (const char byte : text) {
    const bool begins_character = (byte & 0xC0) != 0x80;
    const bool is_full = line.size() >= max_line_bytes + (begins_character ? 0 : 3);
    // A secret that was split between two lines would be masked in neither.
    if (byte == '\n' || (is_full && (line.size() >= 4 * max_line_bytes ||
                                     !may_end_within_secret(line, our_secrets())))) {
      end_line(stream, channel);
    }
    if (byte != '\n' && byte != '\r') line += byte;
  }
}

void Console::set_time(BattleTime time) {
  const std::scoped_lock lock(mutex_);
  time_ = time;
}

BattleTime Console::time() const {
  const std::scoped_lock lock(mutex_);
  return time_;
}

void Console::flush() {
  const std::scoped_lock lock(mutex_);
  for (Stream& stream : streams_) {
    for (std::size_t channel = 0; channel < stream.channels.size(); ++channel) {
      if (!stream.channels[channel].open_line.empty()) end_line(stream, channel);
    }
  }
}

void Console::move_text_to(Intent& intent) {
  const std::scoped_lock lock(mutex_);
  intent.std_out = std::exchange(streams_[0].unrecorded, {});
  intent.std_err = paths_.hide(std::exchange(streams_[1].unrecorded, {}));
}

std::string Console::output_tail() {
  flush();
  const std::scoped_lock lock(mutex_);
  std::string words;
  for (const Stream& stream : streams_) {
    if (stream.last.empty()) continue;
    words += words.empty() ? "; its " : "\nand its ";
    words += &stream == streams_.data() ? "stdout ends:" : "stderr ends:";
    for (const std::string& line : stream.last) words += "\n  " + line;
  }
  // A long stack trace pushes the exception's own line out of the last lines.
  const std::string exception = errors_.summary().exception;
  if (words.find(exception) == std::string::npos)
    words += "\nafter this exception:\n  " + exception;
  return words.empty() ? ", and printed nothing" : words;
}

ErrorDigest Console::errors() const {
  const std::scoped_lock lock(mutex_);
  ErrorDigest digest = errors_;
  const auto& [piped, sent] = streams_[1].channels;
  digest.add(fit_to_show(std::max(piped.open_line, sent.open_line)), time_);
  return digest;
}

void Console::end_line(Stream& stream, std::size_t channel) {
  const std::string line = fit_to_show(std::exchange(stream.channels[channel].open_line, {}));
  std::deque<std::string>& awaited = stream.channels[1 - channel].unmatched;
  if (const auto twin = std::ranges::find(awaited, line); twin != awaited.end()) {
    awaited.erase(twin);
    return;
  }
  push_bounded(stream.channels[channel].unmatched, line, max_unmatched_lines);
  push_bounded(stream.last, line, last_lines);
  if (&stream == &streams_[1]) errors_.add(line, time_);
  if (sink_) sink_(bot_, line);
  if (stream.recorded_bytes > max_recorded_bytes) return;
  stream.recorded_bytes += line.size() + 1;
  stream.unrecorded +=
      stream.recorded_bytes > max_recorded_bytes ? "[The rest was not recorded.]" : line;
  stream.unrecorded += '\n';
}

}  // namespace epicycle::arena::hosting

#include "arena/recording/bot_log.hpp"

#include <sstream>

#include "api/protocol/text.hpp"
#include "arena/hosting/error_digest.hpp"

namespace epicycle::arena {
namespace {

std::string exception_in(const std::string& errors) {
  hosting::ErrorDigest digest;
  std::istringstream lines(errors);
  for (std::string line; std::getline(lines, line);) digest.add(line);
  return digest.summary().exception;
}

}  // namespace

std::size_t BotLog::add(int turn, const protocol::observer::SeenBot& bot) {
  using enum LogEntry::Kind;
  const int answered = turn - 1;
  std::size_t bytes = 0;
  if (!bot.output.empty()) bytes += append({bot.id, print, answered, answered, bot.output});
  if (!bot.errors.empty()) bytes += append({bot.id, error, answered, answered, bot.errors});
  if (bot.conduct.has_skipped) bytes += append({bot.id, skip, answered, answered});
  return bytes;
}

std::size_t BotLog::append(LogEntry entry) {
  using enum LogEntry::Kind;
  Stream& stream = streams_[{entry.bot, entry.kind}];
  if (stream.is_cut) return 0;
  if (stream.latest) {
    LogEntry& latest = entries_[*stream.latest];
    if (latest.last_turn + 1 == entry.turn && latest.text == entry.text) {
      latest.last_turn = entry.turn;
      return 0;
    }
  }

  const std::size_t room = most_bytes - stream.bytes;
  const bool is_full = entry.kind != skip && ++stream.entries > most_entries;
  stream.is_cut = is_full || entry.text.size() > room;
  if (entry.kind == error) entry.exception = exception_in(entry.text);
  if (!entry.exception.empty()) entry.kind = exception;
  if (entry.text.size() > room) entry.text = protocol::valid_utf8(entry.text.substr(0, room));
  stream.bytes += entry.text.size();
  stream.latest = entries_.size();
  if (!is_full) entries_.push_back(entry);
  if (stream.is_cut) entries_.push_back({entry.bot, cut, entry.turn, entry.turn});
  // The factor allows for the JSON that is made from the entry.
  return 4 * (sizeof(LogEntry) + entry.text.size());
}

}  // namespace epicycle::arena

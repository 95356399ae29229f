#include "arena/tournament/learning_log.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "api/os/output_file.hpp"
#include "api/protocol/text.hpp"
#include "arena/tournament/results_file.hpp"

namespace epicycle::arena {

LearningLog::LearningLog(const std::filesystem::path& results)
    : file_(companion_of(results, ".bots")) {
  constexpr std::size_t max_bytes = std::size_t{64} << 20;
  os::remove_abandoned_drafts(file_);
  if (!std::filesystem::is_regular_file(file_)) return;
  try {
    const nlohmann::json bots = nlohmann::json::parse(os::read_file(file_, max_bytes));
    for (const auto& [key, bot] : bots.items()) {
      Entry& entry = entries_[key];
      bot.at("fingerprint").get_to(entry.fingerprint);
      bot.at("hashes").get_to(entry.files.hashes);
      bot.at("written").get_to(entry.files.written);
      bot.at("playing").get_to(entry.is_playing);
    }
  } catch (const nlohmann::json::exception&) {
    entries_.clear();
  }
}

std::optional<std::string> LearningLog::fingerprint_of(const std::filesystem::path& directory,
                                                       const BotSnapshot& now) const {
  const auto found = entries_.find(key_of(directory));
  if (found == entries_.end()) return std::nullopt;
  const auto& [fingerprint, files, was_killed] = found->second;
  const bool is_same_bot =
      was_killed ? differs_only_in_written_files(files, now) : files.hashes == now.hashes;
  return is_same_bot ? std::optional(fingerprint) : std::nullopt;
}

void LearningLog::note(const std::filesystem::path& directory, const std::string& fingerprint,
                       BotSnapshot files, bool is_playing) {
  const std::string key = key_of(directory);
  const auto old = entries_.find(key);
  if (old == entries_.end() && files.written.empty()) return;
  if (old != entries_.end() && old->second.fingerprint == fingerprint) {
    files.written.insert(old->second.files.written.begin(), old->second.files.written.end());
  }
  const Entry entry{fingerprint, std::move(files), is_playing};
  has_news_ = std::exchange(entries_[key], entry) != entry || has_news_;
}

void LearningLog::save() {
  if (!std::exchange(has_news_, false)) return;
  nlohmann::json bots;
  for (const auto& [key, entry] : entries_) {
    bots[key] = {{"fingerprint", entry.fingerprint},
                 {"hashes", entry.files.hashes},
                 {"written", entry.files.written},
                 {"playing", entry.is_playing}};
  }
  os::write_file(file_, bots.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace));
}

std::string LearningLog::key_of(const std::filesystem::path& directory) const {
  return protocol::valid_utf8(directory.lexically_proximate(file_.parent_path()).generic_string());
}

}  // namespace epicycle::arena

#include "api/protocol/bot_folder.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "api/protocol/text.hpp"

namespace epicycle::protocol {

BotFolder::BotFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::error_code unlistable;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, unlistable)) {
    try {
      if (auto manifest = read_manifest(entry)) entries_.push_back({entry, std::move(*manifest)});
    } catch (const std::runtime_error& error) {
      faults_.emplace_back(error.what());
    }
  }
  std::ranges::sort(entries_, {}, &Entry::directory);
  std::ranges::sort(faults_);
}

std::filesystem::path BotFolder::find_member(const std::string& member) const {
  const auto fits = [&](const Entry& entry) {
    return entry.manifest.team_members.empty() &&
           name_and_version(entry.manifest.identity) == member;
  };
  if (const auto first = std::ranges::find_if(entries_, fits); first != entries_.end()) {
    const auto second = std::find_if(first + 1, entries_.end(), fits);
    if (second == entries_.end()) return first->directory;
    throw std::runtime_error(
        fmt::format("a team asks for {}, and both {} and {} have that name and version",
                    printable(member), shown(first->directory), shown(second->directory)));
  }
  if (std::filesystem::is_directory(folder_ / member)) return folder_ / member;
  throw std::runtime_error(
      fmt::format("a team asks for {}, but no bot beside it has that name and version, and {} is "
                  "not a directory{}",
                  printable(member), shown(folder_ / member), near_misses(member)));
}

std::string BotFolder::near_misses(const std::string& member) const {
  std::string text;
  for (const auto& [directory, manifest] : entries_) {
    const Identity& bot = manifest.identity;
    if (member.starts_with(bot.name + ' ') ||
        member.starts_with(shown(directory.filename()) + ' ')) {
      text += fmt::format("; {} is version {} of {}", shown(directory.filename()),
                          printable(bot.version), printable(bot.name));
    }
  }
  for (const std::string& fault : faults_) text += "; " + fault;
  return text;
}

}  // namespace epicycle::protocol

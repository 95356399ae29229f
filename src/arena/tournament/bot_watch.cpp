#include "arena/tournament/bot_watch.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "arena/tournament/fingerprint.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;

/// File systems record times in steps of up to this length.
constexpr std::chrono::seconds coarsest_file_time{2};

/// Data that changes while a bot is not running has been edited. If that happens more often than
/// this, the writer is more likely a copy of the bot that is playing elsewhere.
constexpr int most_data_edits = 2;

/// Returns whether one of `written` has the same folder and extension as `name`. A bot may keep a
/// file for each enemy or battle, so a new one beside its others is its own.
bool has_sibling_in(const std::set<std::string>& written, const fs::path& name) {
  return std::ranges::any_of(written, [&](const fs::path& other) {
    return other.parent_path() == name.parent_path() && other.extension() == name.extension();
  });
}

}  // namespace

bool differs_only_in_written_files(const BotSnapshot& before, const BotSnapshot& after) {
  for (const auto& [name, hash] : before.hashes) {
    const bool is_same = after.hashes.contains(name) && after.hashes.at(name) == hash;
    if (!is_same && !before.written.contains(name)) return false;
  }
  return std::ranges::all_of(after.hashes, [&](const auto& file) {
    return before.hashes.contains(file.first) || has_sibling_in(before.written, file.first);
  });
}

void BotWatch::look(Paths paths, Moment moment) {
  const std::scoped_lock lock(mutex_);
  for (const fs::path& path : paths) {
    const auto [entry, is_new] = directories_.try_emplace(path);
    Directory& directory = entry->second;
    if (is_new) {
      directory.files = read_files(path, {});
    } else {
      compare(path, directory);
    }
    if (moment == Moment::launch) ++directory.running;
    if (moment == Moment::joined) directory.has_joined = true;
    if (moment == Moment::end) --directory.running;
  }
}

fs::path BotWatch::changed_file(Paths paths) const {
  const std::scoped_lock lock(mutex_);
  for (const fs::path& path : paths) {
    const fs::path& file = directories_.at(path).changed_file;
    if (!file.empty()) return file;
  }
  return {};
}

void BotWatch::accept_changes() {
  const std::scoped_lock lock(mutex_);
  for (auto& [path, directory] : directories_) {
    if (directory.changed_file.empty()) continue;
    directory = {.files = std::move(directory.files), .data_edits = directory.data_edits};
  }
}

BotSnapshot BotWatch::snapshot(Paths paths) const {
  const std::scoped_lock lock(mutex_);
  BotSnapshot snapshot;
  for (const fs::path& path : paths) {
    const Directory& directory = directories_.at(path);
    const std::string prefix = path.filename().string() + '/';
    for (const auto& [name, file] : directory.files) snapshot.hashes[prefix + name] = file.hash;
    for (const std::string& name : directory.written) snapshot.written.insert(prefix + name);
  }
  return snapshot;
}

BotWatch::Files BotWatch::read_files(const fs::path& path, const Files& known) {
  std::error_code ignored;
  // A single program is listed under the empty name.
  const auto kinds = fs::is_regular_file(path, ignored)
                         ? std::map<std::string, FileKind>{{"", FileKind::source}}
                         : files_of_bot(path);
  Files files;
  for (const auto& [name, kind] : kinds) {
    const fs::path file = name.empty() ? path : path / name;
    const os::FileStamp stamp = os::stamp_of(file);
    const auto old = known.find(name);
    if (old != known.end() && old->second.stamp == stamp && !old->second.is_fresh) {
      files.insert(*old);
      continue;
    }
    const bool is_fresh = stamp.written > fs::file_time_type::clock::now() - coarsest_file_time;
    files[name] = {kind, stamp, hash_of_file(file), is_fresh};
  }
  return files;
}

bool BotWatch::is_written_by_bot(Directory& directory, const std::string& name, FileKind kind) {
  if (directory.written.contains(name)) return true;
  const bool is_added = !directory.files.contains(name);
  if (kind == FileKind::data) {
    return directory.running > 0 || (is_added && has_sibling_in(directory.written, name)) ||
           directory.data_edits >= most_data_edits;
  }
  if (directory.running == 0) return false;
  // A compiler may give its temporary files new names at each launch.
  if (directory.has_joined) return directory.builds && is_added && kind == FileKind::built;
  const auto has_source = [&](auto is_wanted) {
    return std::ranges::any_of(directory.files,
                               [&](const auto& file) { return is_wanted(file.first); });
  };
  const bool is_compiled =
      kind == FileKind::built
          ? has_source(is_compiled_source)
          : has_extension(name, ".js .cjs .mjs ") &&
                has_source([](const fs::path& file) { return file.extension() == ".ts"; });
  directory.builds = directory.builds || is_compiled;
  return is_compiled;
}

void BotWatch::compare(const fs::path& path, Directory& directory) {
  Files now = read_files(path, directory.files);
  Files all = directory.files;
  all.insert(now.begin(), now.end());
  bool has_edited_data = false;
  for (const auto& [name, file] : all) {
    const bool is_in_both = directory.files.contains(name) && now.contains(name);
    const bool differs = !is_in_both || now.at(name).hash != file.hash;
    // A compiler writes the same bytes again, and a later look may catch it halfway.
    const bool is_rebuilt = !differs && !directory.has_joined && now.at(name).stamp != file.stamp;
    if (!differs && !is_rebuilt) continue;
    if (is_written_by_bot(directory, name, file.kind)) {
      directory.written.insert(name);
    } else if (differs && directory.changed_file.empty()) {
      directory.changed_file = name.empty() ? path : path / name;
      has_edited_data = file.kind == FileKind::data;
    }
  }
  directory.data_edits += has_edited_data ? 1 : 0;
  directory.files = std::move(now);
}

}  // namespace epicycle::arena

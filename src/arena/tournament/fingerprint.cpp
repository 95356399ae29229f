#include "arena/tournament/fingerprint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <fstream>
#include <set>

#include "api/protocol/manifest.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;

bool is_one_of(const fs::path& name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name.string()) > 0;
}

bool is_passed_over(const fs::path& path) {
  return path.filename().string().starts_with('.') ||
         is_one_of(path.filename(), {"__pycache__", "node_modules", "obj", "venv"}) ||
         is_one_of(path.extension(), {".log", ".pyc", ".tmp"});
}

bool is_code(const fs::path& directory, const fs::path& file) {
  return is_one_of(file.extension(),
                   {".bat", ".cmd", ".command", ".cs", ".java", ".kt", ".py", ".sh", ".ts"}) ||
         file == directory / "config.json" || file == protocol::namesake(directory, ".json");
}

/// Returns the relative paths of the files that count for a fingerprint, with `/` as the separator,
/// so that they sort alike on every system.
std::set<std::string> files_in(const fs::path& directory) {
  std::set<std::string> files;
  std::error_code error;
  fs::recursive_directory_iterator entry(directory, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    if (is_passed_over(entry->path())) {
      entry.disable_recursion_pending();
    } else if (std::error_code ignored; entry->is_regular_file(ignored)) {
      files.insert(entry->path().lexically_relative(directory).generic_string());
    }
  }
  return files;
}

std::uint64_t hash_of_file(const fs::path& file, std::uint64_t hash) {
  std::ifstream stream(file, std::ios::binary);
  std::string block(std::size_t{1} << 16, '\0');
  while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
    hash = hash_of({block.data(), static_cast<std::size_t>(stream.gcount())}, hash);
  }
  return hash;
}

}  // namespace

// The hash takes eight bytes at a time, since a league of native bots has hundreds of megabytes to
// read.
std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash) {
  static_assert(std::endian::native == std::endian::little);
  const auto add = [&hash](std::uint64_t word) {
    hash = std::rotl((hash ^ word) * 0x9e3779b97f4a7c15, 31);
  };
  add(bytes.size() + 1);
  std::uint64_t word = 0;
  for (; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    add(word);
  }
  for (const unsigned char byte : bytes) add(byte);
  return hash;
}

std::string fingerprint_of(const Competitor& competitor) {
  if (competitor.settings) {
    return fmt::format("{:016x}-{:016x}", hash_of(EPICYCLE_VERSION), hash_of(*competitor.settings));
  }
  if (!competitor.programs) return "built-" + competitor.built_in;
  std::uint64_t code = 0;
  std::uint64_t rest = 0;
  for (const fs::path& directory : competitor.directories()) {
    for (const std::string& name : files_in(directory)) {
      std::uint64_t& hash = is_code(directory, directory / name) ? code : rest;
      hash = hash_of_file(directory / name, hash_of(name, hash));
    }
  }
  return fmt::format("{:016x}-{:016x}", code, rest);
}

bool have_same_code(std::string_view fingerprint, std::string_view other) {
  return fingerprint.substr(0, fingerprint.find('-')) == other.substr(0, other.find('-'));
}

}  // namespace epicycle::arena

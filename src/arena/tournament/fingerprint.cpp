#include "arena/tournament/fingerprint.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstring>
#include <fstream>

#include "api/os/os.hpp"
#include "api/protocol/manifest.hpp"
#include "arena/tournament/bot_files.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;

/// Returns whether a file counts towards a fingerprint's CODE. Results files store fingerprints, so
/// this list must never change. It is not the rule for what is a program, which is `FileKind`.
bool is_in_code_part(const fs::path& directory, const fs::path& file) {
  return has_extension(file, ".bat .cmd .command .cs .java .kt .py .sh .ts ") ||
         file == directory / "config.json" || file == protocol::namesake(directory, ".json");
}

}  // namespace

std::uint64_t hash_of_file(const fs::path& file, std::uint64_t hash) {
  std::ifstream stream(file, std::ios::binary);
  std::string block(std::size_t{1} << 16, '\0');
  while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
    hash = hash_of({block.data(), static_cast<std::size_t>(stream.gcount())}, hash);
  }
  return hash;
}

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

std::string fingerprint_of(const Competitor& competitor, bool is_official) {
  if (competitor.settings) {
    static const std::uint64_t arena = hash_of_file(os::program_image());
    const std::uint64_t program =
        is_official ? hash_of_file(competitor.hosted_paths(is_official).front()) : arena;
    return fmt::format("{:016x}-{:016x}", program, hash_of(*competitor.settings));
  }
  if (!competitor.programs) return "built-" + competitor.built_in;
  std::uint64_t code = 0;
  std::uint64_t rest = 0;
  for (const fs::path& directory : competitor.directories()) {
    for (const auto& [name, kind] : files_of_bot(directory)) {
      std::uint64_t& hash = is_in_code_part(directory, directory / name) ? code : rest;
      hash = hash_of_file(directory / name, hash_of(name, hash));
    }
  }
  return fmt::format("{:016x}-{:016x}", code, rest);
}

bool have_same_code(std::string_view fingerprint, std::string_view other) {
  return fingerprint.substr(0, fingerprint.find('-')) == other.substr(0, other.find('-'));
}

}  // namespace epicycle::arena

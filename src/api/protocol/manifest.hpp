// `Name/Name.json`, which tells the booter about a bot or a team.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "epicycle/identity.hpp"

namespace epicycle::protocol {

struct Manifest {
  /// Without an initial position, which the booter passes on as it is written.
  Identity identity{};
  std::string initial_position{};
  /// The main file, without its extension; empty if that is named after the directory.
  std::string base{};
  std::vector<std::string> team_members{};
};

/// The full path of a bot directory, whose last part is the bot's name.
std::filesystem::path bot_path(const std::filesystem::path& directory);

/// `Name/Name.extension`
std::filesystem::path namesake(const std::filesystem::path& directory, std::string_view extension);

/// For a message, whatever the code page of a program on Windows.
std::string shown(const std::filesystem::path& file);

/// Takes all that the booter takes, and a byte-order mark. Throws std::runtime_error, which gives
/// the line and column.
Manifest parse_manifest(std::string_view text);

/// Nothing if the directory has none. Throws std::runtime_error, which also names the file.
std::optional<Manifest> read_manifest(const std::filesystem::path& directory);
std::optional<Manifest> read_manifest_file(const std::filesystem::path& file);

/// Sets each part of `identity` that the manifest gives.
void lay_over(Identity& identity, const Manifest& manifest);

std::string manifest_text(const Identity& identity);

}  // namespace epicycle::protocol

// Reads and writes manifests. A manifest is the file `Name/Name.json`, which describes a bot or a
// team to the booter.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "epicycle/identity.hpp"

namespace epicycle::protocol {

/// A Manifest holds the members of a manifest that we use.
struct Manifest {
  /// The bot's name, authors and so on. Its initial position is left unset.
  Identity identity{};
  /// The initial position as it is written, since the booter passes it on unparsed.
  std::string initial_position{};
  /// The name of the bot's main file without its extension, or empty if it is the directory's name.
  std::string base{};
  /// The members of a team. The list is empty for a bot.
  std::vector<std::string> team_members{};
};

/// Returns the absolute path of a bot directory, in a form whose last part is the bot's name.
std::filesystem::path bot_path(const std::filesystem::path& directory);

/// Returns the file in `directory` that is named after it: `Name/Name.json` for the extension
/// `.json`.
std::filesystem::path namesake(const std::filesystem::path& directory, std::string_view extension);

/// Returns a path as printable UTF-8 for a message, whatever the program's code page on Windows.
std::string shown(const std::filesystem::path& file);

/// Parses all that the booter accepts, and a UTF-8 byte-order mark too. Bytes in a string that are
/// not UTF-8 become U+FFFD. Throws a std::runtime_error that gives the line and column of a fault.
Manifest parse_manifest(std::string_view text);

/// Reads the manifest of a bot directory, or returns nothing if it has none. Throws a
/// std::runtime_error that names the file and the fault.
std::optional<Manifest> read_manifest(const std::filesystem::path& directory);
/// Reads a manifest, or returns nothing if `file` does not exist. Throws a std::runtime_error that
/// names the file and the fault.
std::optional<Manifest> read_manifest_file(const std::filesystem::path& file);

/// Overwrites each part of `identity` for which the manifest has a value.
void lay_over(Identity& identity, const Manifest& manifest);

/// Returns the JSON text of a manifest for a bot with this identity.
std::string manifest_text(const Identity& identity);

}  // namespace epicycle::protocol

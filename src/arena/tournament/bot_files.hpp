// Says which files a bot directory consists of, and which of them are its program. The league goes
// by this, and so does the tuner, through `epicycle-arena list --json`.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace epicycle::arena {

enum class FileKind {
  /// A file of the program that people write: a source file, a script, the manifest or config.json.
  source,
  /// A file of the program that a compiler writes, such as a jar or an executable.
  built,
  /// Any other file. It may be one in which the bot saves what it learns.
  data
};

/// Returns the kind of each file in a bot directory, including those behind symbolic links, by its
/// relative path with `/` as the separator. Hidden files, logs, caches and the arena's own output
/// are left out.
std::map<std::string, FileKind> files_of_bot(const std::filesystem::path& directory);

/// Returns whether a file is a source file from which a compiler makes a built file.
bool is_compiled_source(const std::filesystem::path& file);

/// Returns whether a file is of a kind that the arena writes: a results file, a recording, a page,
/// or the draft of one.
bool is_our_output(const std::filesystem::path& file);

/// Returns whether a path's extension is in `list`, which has a space after each, as in `.c .h `.
bool has_extension(const std::filesystem::path& path, std::string_view list);

}  // namespace epicycle::arena

// Hides the differences between Linux, macOS and Windows in variables, files and streams. All text
// is UTF-8; on Windows that is set by utf8.manifest, which every program of ours embeds.
#pragma once

#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace epicycle::os {

#ifdef _WIN32
inline constexpr bool is_windows = true;
inline constexpr int stop_signals[] = {SIGINT, SIGTERM, SIGBREAK};
#else
inline constexpr bool is_windows = false;
inline constexpr int stop_signals[] = {SIGINT, SIGTERM};
#endif

#ifdef __APPLE__
inline constexpr bool is_macos = true;
#else
inline constexpr bool is_macos = false;
#endif

inline constexpr const char* program_suffix = is_windows ? ".exe" : "";

/// Returns the value of an environment variable, or an empty string if it is unset.
std::string variable(const char* name);

/// Returns the path of the running program, with all links resolved.
std::filesystem::path program_path();

/// Returns a path from which to read the bytes of the running program. On Linux these are the right
/// ones even after the program's file has been replaced.
std::filesystem::path program_image();

/// A FileStamp tells cheaply whether a file has been written or replaced, without reading it.
struct FileStamp {
  std::uintmax_t size = 0;
  std::filesystem::file_time_type written{};
  /// The file's inode, and when that last changed, in seconds. They give away a copy that has kept
  /// the size and the date. Both are 0 on Windows.
  std::uintmax_t inode = 0;
  std::int64_t inode_changed = 0;

  bool operator==(const FileStamp&) const = default;
};

/// Returns the stamp of a file, or one that no file has if it cannot be found.
FileStamp stamp_of(const std::filesystem::path& file);

/// Returns at most `limit` bytes from the start of a file, even while an editor holds it open.
/// Throws std::system_error if the file cannot be read.
std::string read_file(const std::filesystem::path& file, std::size_t limit);

/// Makes the standard streams behave alike on every system: bytes pass unchanged, a terminal reads
/// them as UTF-8 with escape codes, and writing to a closed pipe is an error and not a signal. A
/// stream that was closed stays unusable, and no file that is opened later takes its descriptor.
void prepare_streams();

bool is_terminal(std::FILE* stream);

/// Returns false if the program was started with standard output closed. Nothing can be printed
/// then.
bool has_standard_output();

/// Returns this process's peak resident memory in MiB, or nothing if the system does not tell it.
std::optional<double> peak_memory_mib();

}  // namespace epicycle::os

// Hides the differences between Linux, macOS and Windows in variables, files and streams. All text
// is UTF-8; on Windows that is set by utf8.manifest, which every program of ours embeds.
#pragma once

#include <csignal>
#include <cstddef>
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

/// Returns at most `limit` bytes from the start of a file, even while an editor holds it open.
/// Throws std::system_error if the file cannot be read.
std::string read_file(const std::filesystem::path& file, std::size_t limit);

/// Makes the standard streams behave alike on every system: bytes pass unchanged, a terminal reads
/// them as UTF-8 with escape codes, and writing to a closed pipe is an error and not a signal.
void prepare_streams();

bool is_terminal(std::FILE* stream);

/// Returns false if the program was started with standard output closed. Nothing may be printed
/// then, since the descriptor is soon reused for something else, such as a socket.
bool has_standard_output();

/// Returns this process's peak resident memory in MiB, or nothing if the system does not tell it.
std::optional<double> peak_memory_mib();

}  // namespace epicycle::os

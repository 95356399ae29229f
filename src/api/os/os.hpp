// What differs between Linux, macOS and Windows. All text is UTF-8, on Windows by way of
// utf8.manifest, which every program of ours carries.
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

/// A variable of the environment; empty if it is unset.
std::string variable(const char* name);

/// The file of the running program, with no link in its path.
std::filesystem::path program_path();

/// At most `limit` bytes from the start of a file, even while an editor holds it open. Throws
/// std::system_error.
std::string read_file(const std::filesystem::path& file, std::size_t limit);

/// Makes the standard streams behave alike everywhere: bytes pass unchanged, a terminal reads them
/// as UTF-8 with escape codes, and a closed pipe is an error in place of a signal.
void prepare_streams();

bool is_terminal(std::FILE* stream);

/// False if the program was started with standard output closed. Its descriptor is then soon
/// something else's, such as a socket's.
bool has_standard_output();

/// The most that this process has held in memory.
std::optional<double> peak_memory_mib();

}  // namespace epicycle::os

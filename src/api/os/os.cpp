#include "api/os/os.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>
#include <memory>
#include <sstream>
#include <system_error>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
// psapi.h must come after windows.h.
#include <psapi.h>

#include <boost/nowide/convert.hpp>
#else
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#ifdef __linux__
#include <sys/auxv.h>
#endif

namespace epicycle::os {

#ifdef _WIN32

namespace {

/// Opens a file that an editor may hold with the right to delete it, which `fopen` cannot do.
std::FILE* open_to_read(const std::filesystem::path& file) {
  HANDLE handle = CreateFileW(file.c_str(), GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle != INVALID_HANDLE_VALUE) {
    return _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_RDONLY), "rb");
  }
  std::error_code ignored;
  const auto status = std::filesystem::status(file, ignored);
  errno = is_directory(status) ? EISDIR : exists(status) ? EACCES : ENOENT;
  return nullptr;
}

}  // namespace

// The variable is read in wide characters, since other people's bots may not embed utf8.manifest.
std::string variable(const char* name) {
  const wchar_t* value = _wgetenv(boost::nowide::widen(name).c_str());
  return value == nullptr ? "" : boost::nowide::narrow(value);
}

void prepare_streams() {
  // The console outlives this program, so its code page is restored at exit.
  static const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(code_page); });
  // Windows would hold back warnings that go to a pipe or a file until the program ends.
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  for (std::FILE* stream : {stdout, stderr}) {
    _setmode(_fileno(stream), _O_BINARY);
    auto* console = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD mode = 0; GetConsoleMode(console, &mode) != 0) {
      SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

bool has_standard_output() { return _fileno(stdout) >= 0; }

std::optional<double> peak_memory_mib() {
  PROCESS_MEMORY_COUNTERS counters{};
  if (GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters) == 0) return {};
  return static_cast<double>(counters.PeakWorkingSetSize) / (1 << 20);
}

#else

namespace {

const bool started_with_output = fcntl(STDOUT_FILENO, F_GETFD) != -1;

std::FILE* open_to_read(const std::filesystem::path& file) {
  return std::fopen(file.c_str(), "rb");
}

}  // namespace

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void prepare_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  // `open` returns the lowest free descriptor. Writing to one that is read-only fails, just as it
  // does to a closed one.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) == -1) open("/dev/null", O_RDONLY);
  }
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool has_standard_output() { return started_with_output; }

std::optional<double> peak_memory_mib() {
  if (rusage usage{}; is_macos && getrusage(RUSAGE_SELF, &usage) == 0) {
    return static_cast<double>(usage.ru_maxrss) / (1 << 20);
  }
  // On Linux, the peak from getrusage can be that of the process that started this one.
  constexpr const char* file = "/proc/self/status";
  if (!std::filesystem::exists(file)) return std::nullopt;
  std::istringstream status(read_file(file, 1 << 16));
  double kib = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> kib) return kib / 1024;
  }
  return std::nullopt;
}

#endif

std::filesystem::path program_path() {
#ifdef __linux__
  // Boost reads the path from /proc, which a chroot may lack.
  if (!std::filesystem::exists("/proc/self/exe")) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return std::filesystem::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)));
  }
#endif
  return std::filesystem::weakly_canonical(boost::dll::program_location());
}

std::filesystem::path program_image() {
  const std::filesystem::path image = "/proc/self/exe";
  return !is_windows && std::filesystem::exists(image) ? image : program_path();
}

FileStamp stamp_of(const std::filesystem::path& file) {
  std::error_code ignored;
  FileStamp stamp{std::filesystem::file_size(file, ignored),
                  std::filesystem::last_write_time(file, ignored)};
#ifndef _WIN32
  if (struct stat status{}; stat(file.c_str(), &status) == 0) {
    stamp.inode = status.st_ino;
    stamp.inode_changed = status.st_ctime;
  }
#endif
  return stamp;
}

std::string read_file(const std::filesystem::path& file, std::size_t limit) {
  const auto close = [](std::FILE* stream) { std::fclose(stream); };
  const std::unique_ptr<std::FILE, decltype(close)> stream(open_to_read(file));
  std::string text;
  while (stream && std::ferror(stream.get()) == 0) {
    char block[1 << 14];
    const std::size_t wanted = std::min(sizeof block, limit - text.size());
    if (wanted == 0 || std::feof(stream.get()) != 0) return text;
    text.append(block, std::fread(block, 1, wanted, stream.get()));
  }
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot read " + file.string());
}

}  // namespace epicycle::os

#include "arena/tournament/bot_files.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <set>
#include <system_error>
#include <vector>

#include "api/os/os.hpp"
#include "api/protocol/manifest.hpp"
#include "arena/report/page.hpp"
#include "arena/tournament/results_file.hpp"

namespace epicycle::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view script_extensions =
    ".bat .cmd .command .ps1 .sh .py .js .cjs .mjs .rb .lua .pl .php .groovy .clj .kts "
    ".bash .zsh .vbs .pyw .jl .r .tcl .lisp .scm .rkt .exs .fsx .csx ";
constexpr std::string_view compiled_source_extensions =
    ".java .kt .scala .cs .csproj .fs .fsproj .vb .ts .c .cc .cpp .h .hpp .go .rs .swift .zig "
    ".cxx .hh .hxx .m .mm .dart .hs .ml .nim .cr .pas .f90 .adb .erl .ex ";
constexpr std::string_view built_extensions = ".jar .class .exe .dll .so .dylib .pyd .pyz .wasm ";

/// Returns a file's name in lower case. Fingerprints depend on `has_extension` heeding case, so it
/// is the callers that ignore it.
fs::path lower_name(const fs::path& file) { return boost::to_lower_copy(file.filename().string()); }

bool is_cache_or_log(const fs::path& path) {
  const std::string name = path.filename().string();
  constexpr std::array caches{"__pycache__", "node_modules", "obj", "venv"};
  return name.starts_with('.') || std::ranges::count(caches, name) > 0 ||
         has_extension(path, ".log .pyc .tmp ");
}

/// Returns the first bytes of a file, or none if it cannot be read.
std::string first_bytes(const fs::path& file) try {
  return os::read_file(file, 64);
} catch (const std::system_error&) {
  return "";
}

FileKind kind_of(const fs::path& directory, const fs::path& file) {
  // A classic robot may save a file of any name in its folder `Name.data`.
  const fs::path folder = file.lexically_relative(directory).parent_path();
  const auto is_for_data = [](const fs::path& part) { return part.extension() == ".data"; };
  if (std::any_of(folder.begin(), folder.end(), is_for_data)) return FileKind::data;
  const fs::path name = lower_name(file);
  if (has_extension(name, script_extensions) || is_compiled_source(file) ||
      file == directory / "config.json" || file == protocol::namesake(directory, ".json")) {
    return FileKind::source;
  }
  if (has_extension(name, built_extensions)) return FileKind::built;
  const std::string start = first_bytes(file);
  if (start.starts_with("#!")) return FileKind::source;
  // These are the marks of ELF, of Mach-O, and of Mach-O for several processors.
  const bool is_native = start.starts_with("\177ELF") || start.starts_with("\xcf\xfa\xed\xfe") ||
                         start.starts_with("\xca\xfe\xba\xbe");
  // Any other file is data, so that a bot keeps its battles whatever it calls what it saves.
  return is_native || file == protocol::namesake(directory, "") ? FileKind::built : FileKind::data;
}

/// Adds the files in and below `folder`. `entered` holds the real paths of the folders on the way
/// there, and of those above the bot directory, because a link back to one of them is not followed.
void add_files(const fs::path& folder, std::set<fs::path> entered, std::vector<fs::path>& files) {
  std::error_code error;
  if (!entered.insert(fs::canonical(folder, error)).second) return;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    std::error_code ignored;
    if (is_cache_or_log(entry->path())) continue;
    if (entry->is_directory(ignored)) add_files(entry->path(), entered, files);
    if (entry->is_regular_file(ignored) && !is_our_output(entry->path()))
      files.push_back(entry->path());
  }
}

}  // namespace

bool has_extension(const fs::path& path, std::string_view list) {
  return path.has_extension() && list.find(path.extension().string() + ' ') != list.npos;
}

bool is_compiled_source(const fs::path& file) {
  return has_extension(lower_name(file), compiled_source_extensions);
}

bool is_our_output(const fs::path& file) try {
  const std::string name = file.filename().string();
  if (name.ends_with(".battle.gz") || name.ends_with(".part")) return true;
  if (!fs::is_regular_file(file)) return false;
  const std::string start = first_bytes(file);
  if (start.empty()) return name.ends_with(".jsonl");
  return starts_as_results(start) ||
         (start.starts_with(report::page_start) && report::is_our_page(file));
} catch (const std::system_error&) {
  return false;
}

std::map<std::string, FileKind> files_of_bot(const fs::path& directory) {
  std::set<fs::path> above;
  std::error_code ignored;
  for (fs::path folder = fs::canonical(directory, ignored); folder.has_relative_path();) {
    above.insert(folder = folder.parent_path());
  }
  std::vector<fs::path> files;
  add_files(directory, above, files);
  std::map<std::string, FileKind> kinds;
  for (const fs::path& file : files) {
    kinds[file.lexically_relative(directory).generic_string()] = kind_of(directory, file);
  }
  return kinds;
}

}  // namespace epicycle::arena

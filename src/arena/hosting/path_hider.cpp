#include "arena/hosting/path_hider.hpp"

#include <algorithm>
#include <cctype>
#include <system_error>
#include <utility>

#include "api/os/os.hpp"

namespace epicycle::arena::hosting {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view separators = "/\\";
/// In a message, one of these characters comes before a path, and one comes after it.
constexpr std::string_view delimiters = " \t\r\n\"'`()[]{}<>,;:=|";

bool is_one_of(std::string_view characters, char c) {
  return characters.find(c) != std::string_view::npos;
}

/// Returns the length of the `/`, `\\` or `C:\` that `text` begins with, or 0. The `//` of a URL is
/// none of them.
std::size_t root_length(std::string_view text) {
  if (text.starts_with("\\\\")) return 2;
  if (text.starts_with('/')) return text.starts_with("//") ? 0 : 1;
  const bool has_drive = text.size() > 2 &&
                         std::isalpha(static_cast<unsigned char>(text[0])) != 0 && text[1] == ':' &&
                         is_one_of(separators, text[2]);
  return has_drive ? 3 : 0;
}

/// Removes the start of `text` up to the first delimiter, and returns it.
std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(delimiters));
  text.remove_prefix(word.size());
  return word;
}

std::string last_part(std::string_view path) {
  const std::size_t separator = path.find_last_of(separators);
  return "…" + std::string(separator == std::string_view::npos ? path : path.substr(separator));
}

}  // namespace

PathHider::PathHider() {
  std::error_code ignored;
  add_folder(fs::current_path(ignored));
  add_folder(os::variable(os::is_windows ? "USERPROFILE" : "HOME"));
}

void PathHider::add_bot(const fs::path& directory) {
  std::error_code ignored;
  add(directory.parent_path(), true);
  // A bot directory may be a link to somewhere else.
  add(fs::canonical(directory, ignored).parent_path(), true);
}

void PathHider::add(const fs::path& folder, bool holds_bots) {
  if (folder.empty()) return;
  std::error_code ignored;
  for (const fs::path& form : {fs::absolute(folder, ignored), fs::canonical(folder, ignored)}) {
    for (fs::path above = form; above.has_relative_path(); above = above.parent_path())
      folders_.push_back({above.string(), holds_bots && above == form});
  }
}

const PathHider::Folder* PathHider::folder_at(std::string_view text) const {
  const auto preference = [](const Folder& folder) {
    return std::pair(folder.path.size(), folder.holds_bots);
  };
  const Folder* best = nullptr;
  for (const Folder& folder : folders_) {
    if (!text.starts_with(folder.path)) continue;
    const char next = text.size() > folder.path.size() ? text[folder.path.size()] : ' ';
    const bool is_whole = std::isalnum(static_cast<unsigned char>(next)) == 0;
    if (is_whole && (best == nullptr || preference(folder) > preference(*best))) best = &folder;
  }
  return best;
}

std::string PathHider::hide(std::string_view text) const {
  std::string hidden;
  for (bool is_word_start = true; !text.empty();) {
    // The path of a `file:///` URL begins at its third slash.
    if (is_word_start && text.starts_with("///")) text.remove_prefix(2);
    const std::size_t root = is_word_start ? root_length(text) : 0;
    const Folder* folder = folder_at(text);
    // Within a word, as in `-I/home/ann`, a folder as short as `/home` could be a coincidence.
    if (folder != nullptr && !is_word_start && folder->path.find_last_of(separators) == 0)
      folder = nullptr;
    if (folder != nullptr) {
      text.remove_prefix(folder->path.size());
      const std::string_view rest = take_word(text);
      const bool is_among_bots =
          folder->holds_bots && rest.size() > 1 && is_one_of(separators, rest[0]);
      hidden += is_among_bots ? std::string(rest.substr(1)) : last_part(rest);
    } else if (root > 0) {
      const std::string start(text.substr(0, root));
      text.remove_prefix(start.size());
      const std::string_view rest = take_word(text);
      // A lone slash, as in Java's `/ by zero`, and a path of one part give nothing away.
      const bool has_folder = rest.find_first_of(separators) != std::string_view::npos;
      hidden += has_folder ? last_part(rest) : start + std::string(rest);
    } else {
      hidden += text.front();
      text.remove_prefix(1);
    }
    is_word_start =
        is_one_of(delimiters, hidden.back()) || hidden.ends_with("‘") || hidden.ends_with("“");
  }
  return hidden;
}

}  // namespace epicycle::arena::hosting

// Turns text and paths into the parts of an HTML page.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace epicycle::arena::league_page {

/// Returns any text as HTML that shows it, in an element or in a quoted attribute.
std::string as_html(std::string_view text);

/// Returns a name as an element. Its line may break between the words of `MyFirstBot2`.
std::string name_element(std::string_view name);

/// Returns text with `%XX` in place of each byte that could have a meaning in a URL, but for `/`.
std::string percent_encoded(std::string_view text);

/// Returns the URL of a file, which is relative if its path is.
std::string as_address(const std::filesystem::path& path);

}  // namespace epicycle::arena::league_page

#include "arena/hosting/environment.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <sstream>
#include <string_view>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "api/os/process.hpp"

namespace epicycle::arena::hosting {
namespace {

constexpr std::string_view mask = "***";
/// A value, or a line of one, that is shorter than this is more likely a switch than a secret, and
/// masking it would garble ordinary text.
constexpr std::size_t shortest_secret = 6;

bool contains_any(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return text.find(word) != text.npos; });
}

bool is_setting(const std::string& name) {
  const auto begins = [&](const char* prefix) { return name.starts_with(prefix); };
  return std::ranges::any_of(std::array{"EPICYCLE_", "SERVER_", "BOT_", "TEAM_"}, begins) &&
         !name.starts_with(os::process_marker_prefix);
}

/// Returns whether programs rely on a variable, so that a bot gets it whatever its value is.
bool is_essential(std::string_view name) {
  constexpr std::array names{"USER", "USERNAME", "LOGNAME", "HOME", "PATH", "SHELL", "LANG"};
  return std::ranges::count(names, name) > 0;
}

/// Returns whether a variable is one of PostgreSQL's own, or holds a connection string for it.
bool is_for_database(const std::string& name, const std::string& value) {
  return name.starts_with("PG") || name.starts_with("POSTGRES") ||
         contains_any(value, {"postgres://", "postgresql://", "postgresql+", "password="});
}

}  // namespace

std::vector<std::string> withheld_variables(const Environment& ours) {
  const auto password = ours.find("PGPASSWORD");
  std::vector<std::string> names;
  for (const auto& [name, value] : ours) {
    // Windows ignores the case of a name.
    const std::string upper = boost::to_upper_copy(name);
    if (is_essential(upper)) continue;
    const bool is_password = password != ours.end() && !value.empty() && value == password->second;
    if (is_setting(upper) || is_for_database(upper, value) || is_password) names.push_back(name);
  }
  return names;
}

std::vector<std::string> secrets_in(const Environment& ours) {
  std::vector<std::string> secrets;
  for (const auto& [name, value] : ours) {
    if (!contains_any(boost::to_upper_copy(name),
                      {"PASSWORD", "PASSWD", "SECRET", "TOKEN", "_KEY"}))
      continue;
    std::istringstream lines(value);
    for (std::string line; std::getline(lines, line);) {
      boost::trim(line);
      if (line.size() >= shortest_secret) secrets.push_back(line);
    }
  }
  return secrets;
}

bool may_end_within_secret(std::string_view text, const std::vector<std::string>& secrets) {
  return std::ranges::any_of(secrets, [&](std::string_view secret) {
    for (std::size_t length = 1; length < secret.size(); ++length) {
      if (text.ends_with(secret.substr(0, length))) return true;
    }
    return false;
  });
}

std::string without_secrets(std::string line, const std::vector<std::string>& secrets) {
  for (const std::string& secret : secrets) boost::replace_all(line, secret, mask);
  constexpr std::string_view scheme_end = "://";
  for (std::size_t start = 0; (start = line.find(scheme_end, start)) != std::string::npos;) {
    start += scheme_end.size();
    const std::string authority = line.substr(start, line.find_first_of("/ ", start) - start);
    const std::size_t colon = authority.find(':');
    const std::size_t at = authority.rfind('@');
    if (at != std::string::npos && colon < at)
      line.replace(start + colon + 1, at - colon - 1, mask);
  }
  return line;
}

}  // namespace epicycle::arena::hosting

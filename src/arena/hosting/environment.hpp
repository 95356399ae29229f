// Withholds our programs' settings and the database's credentials from hosted bots. Bots inherit
// the user's other secrets, which are only masked in what is shown of their output.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace epicycle::arena::hosting {

using Environment = std::map<std::string, std::string>;

/// Returns the names of the variables in `ours` that a hosted bot must not inherit: the settings of
/// our programs, those that the booter sets, and those that can open the tuner's database.
/// Variables that programs rely on, such as USER and PATH, are never among them.
std::vector<std::string> withheld_variables(const Environment& ours);

/// Returns the values of the variables in `ours` whose names say that they are secret. Output is
/// masked line by line, so each line of a value is a secret of its own. Short ones are left out.
std::vector<std::string> secrets_in(const Environment& ours);

/// Returns whether `text` ends with the beginning of one of `secrets`.
bool may_end_within_secret(std::string_view text, const std::vector<std::string>& secrets);

/// Returns `line` with `***` in place of each of `secrets`, and of the password in any URL.
std::string without_secrets(std::string line, const std::vector<std::string>& secrets);

}  // namespace epicycle::arena::hosting

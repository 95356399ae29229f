// Keeps the user's settings and secrets away from hosted bots, and out of what is shown of their
// output.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace epicycle::arena::hosting {

using Environment = std::map<std::string, std::string>;

/// Returns the names of the variables in `ours` that a hosted bot must not inherit: the settings of
/// our programs, those that the booter sets, and those that can open the tuner's database.
std::vector<std::string> withheld_variables(const Environment& ours);

/// Returns the values of the variables in `ours` whose names say that they are secret.
std::vector<std::string> secrets_in(const Environment& ours);

/// Returns `line` with `***` in place of each of `secrets`, and of the password in any URL.
std::string without_secrets(std::string line, const std::vector<std::string>& secrets);

}  // namespace epicycle::arena::hosting

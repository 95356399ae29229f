#pragma once

#include <string>
#include <vector>

namespace epicycle {

struct Settings;

/// A sentence for each pair of keys that cannot both be obeyed, which says what the bot does then.
/// They are warnings and not errors, since files that users keep may hold such pairs.
std::vector<std::string> contradictions(const Settings& settings);

}  // namespace epicycle

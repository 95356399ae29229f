#pragma once

#include <string>
#include <vector>

#include "bot/config/config.hpp"

namespace epicycle {

/// A sentence for each key that has been changed to no effect, and for each pair of keys that pull
/// against each other. The bot plays all the same: an error would shut out files that once opened.
std::vector<std::string> warnings_of(const Config& config);

}  // namespace epicycle

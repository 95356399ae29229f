// The config keys whose techniques have been deleted.
#pragma once

#include <vector>

#include "bot/settings/setting.hpp"

namespace epicycle {

/// Returns each dropped key with its old default and range, and with the reason as its meaning. A
/// key stays here for good once a release has had it, so that stored configs and studies still
/// open.
std::vector<Setting> dropped_settings();

}  // namespace epicycle

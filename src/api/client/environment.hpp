#pragma once

#include <string>

#include "epicycle/identity.hpp"

namespace epicycle::client {

/// `x, y, direction`, of which any may be left empty. Spaces alone also separate them. Throws
/// ClientError, which names `source`.
InitialPosition parse_initial_position(const char* source, std::string text);

}  // namespace epicycle::client

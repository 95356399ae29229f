// The limit on how many files, pipes and sockets a process may hold. Windows has no such limit.
#pragma once

#include <cstddef>

namespace epicycle::os {

/// Raises the soft limit to 10,240, or as near to that as the hard limit allows. It is never
/// lowered. Children inherit it.
void raise_descriptor_limit();

/// How many more descriptors this process may open.
std::size_t spare_descriptors();

}  // namespace epicycle::os

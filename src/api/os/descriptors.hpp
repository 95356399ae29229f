// Reads and raises the limit on a process's open files, pipes and sockets. Windows has no such
// limit.
#pragma once

#include <cstddef>

namespace epicycle::os {

/// Raises the soft limit to 10,240, or as near to that as the hard limit allows. It never lowers
/// the limit. Child processes inherit the result.
void raise_descriptor_limit();

/// Returns how many more descriptors this process may open.
std::size_t spare_descriptors();

}  // namespace epicycle::os

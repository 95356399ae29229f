#pragma once

#include "api/os/process.hpp"

namespace epicycle::bench {

/// The sum of the peak resident memory of a program and of all that it has started and that still
/// runs, in MiB. Linux only.
double peak_memory_mib(const os::Process& process);

}  // namespace epicycle::bench

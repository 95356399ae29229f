#include "api/os/descriptors.hpp"

#include <algorithm>
#include <limits>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/resource.h>
#endif

namespace epicycle::os {

#ifdef _WIN32

void raise_descriptor_limit() {}

std::size_t spare_descriptors() { return std::numeric_limits<std::size_t>::max(); }

#else

namespace {

/// The limit is raised no further than this. macOS may refuse more, although it reports an infinite
/// hard limit. Linux may allow a billion, but some programs that would inherit such a limit start
/// by closing every descriptor below it.
constexpr rlim_t ample_descriptors = 10'240;

rlimit descriptor_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  return limit;
}

}  // namespace

void raise_descriptor_limit() {
  rlimit limit = descriptor_limit();
  limit.rlim_cur = std::clamp(ample_descriptors, limit.rlim_cur, limit.rlim_max);
  setrlimit(RLIMIT_NOFILE, &limit);
}

std::size_t spare_descriptors() {
  rlim_t spare = descriptor_limit().rlim_cur;
  // Descriptors are handed out from the lowest, so there is no need to search a huge limit.
  const auto searched = static_cast<int>(std::min(spare, ample_descriptors));
  for (int descriptor = 0; descriptor < searched; ++descriptor) {
    if (fcntl(descriptor, F_GETFD) != -1) --spare;
  }
  return spare;
}

#endif

}  // namespace epicycle::os

#pragma once

#include <stdexcept>

namespace epicycle::arena::report {

/// There is nothing in a file to show. The message says why, and can follow the file's name.
class BadRecording : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

}  // namespace epicycle::arena::report

// The error for a mistake on the command line, for which `epicycle-arena` exits with code 2.
#pragma once

#include <stdexcept>

namespace epicycle::arena {

/// The user asked for something impossible. The message says what would be right.
class UsageError : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

}  // namespace epicycle::arena

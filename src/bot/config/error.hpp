// The error that everything to do with the config throws.
#pragma once

#include <stdexcept>

namespace epicycle {

/// A mistake in a config file or on the command line. `what()` is one line, without the secret.
class ConfigError : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

}  // namespace epicycle

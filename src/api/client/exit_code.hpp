// The exit codes of a bot's program, which docs/config.md promises to users.
#pragma once

#include "epicycle/client.hpp"

namespace epicycle {

enum class ExitCode { ok = 0, unexpected = 1, bad_usage = 2, rejected = 3, server_lost = 4 };

inline ExitCode exit_code(ClientError::Cause cause) {
  switch (cause) {
    case ClientError::Cause::bad_options:
      return ExitCode::bad_usage;
    case ClientError::Cause::rejected:
      return ExitCode::rejected;
    case ClientError::Cause::server_lost:
      return ExitCode::server_lost;
  }
  return ExitCode::unexpected;
}

}  // namespace epicycle

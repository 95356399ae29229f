// All that a bot's `main` has to do.
#pragma once

#include "epicycle/client.hpp"

namespace epicycle {

/// `options`, overridden by what the manifest beside the running program gives. That is the file
/// which the booter reads, `Name/Name.json`, or else the one named after the program. Throws
/// ClientError if it is broken, or if there is none and `options` has no name either.
[[nodiscard]] ClientOptions with_manifest(ClientOptions options);

/// Calls `run_client` with the manifest and then the environment laid over `options`, and returns
/// the exit code: 0, or after a line on standard error 2 for bad options, 3 if rejected, 4 for a
/// lost server and 1 for any other exception.
[[nodiscard]] int run_program(Bot& bot, const ClientOptions& options = {});

}  // namespace epicycle

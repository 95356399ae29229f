// `run_program` is all that a bot's `main` has to call.
#pragma once

#include "epicycle/client.hpp"

namespace epicycle {

/// Returns `options` overridden by the manifest beside the running program. The manifest is the
/// file that the booter reads, `Name/Name.json`, or else the JSON file named after the program.
/// Throws ClientError if it is broken, or if there is none and `options` has no name either.
[[nodiscard]] ClientOptions with_manifest(ClientOptions options);

/// Calls `run_client` with `options`, overridden first by the manifest and then by the environment.
/// Returns the program's exit code: 0 for a normal end, 2 for bad options, 3 if the server rejected
/// the bot, 4 for a lost server, and 1 for any other exception. After an error it writes one line
/// to standard error.
[[nodiscard]] int run_program(Bot& bot, const ClientOptions& options = {});

}  // namespace epicycle

#include "epicycle/program.hpp"

#include <cstdio>
#include <exception>
#include <filesystem>

#include <fmt/format.h>

#include "api/client/environment.hpp"
#include "api/client/exit_code.hpp"
#include "api/os/os.hpp"
#include "api/protocol/manifest.hpp"
#include "api/protocol/text.hpp"

namespace epicycle {
namespace {

int fail_with(ExitCode code, const std::exception& error) {
  fmt::print(stderr, "{}\n", protocol::printable(error.what()));
  return static_cast<int>(code);
}

}  // namespace

ClientOptions with_manifest(ClientOptions options) try {
  const std::filesystem::path program = os::program_path();
  const std::filesystem::path own_file =
      os::is_windows ? std::filesystem::path(program).replace_extension(".json")
                     : std::filesystem::path(program) += ".json";
  auto manifest = protocol::read_manifest(program.parent_path());
  if (!manifest) manifest = protocol::read_manifest_file(own_file);
  if (manifest) {
    protocol::lay_over(options.identity, *manifest);
    if (!manifest->initial_position.empty()) {
      options.identity.initial_position =
          client::parse_initial_position("initialPosition", manifest->initial_position);
    }
  } else if (options.identity.name.empty()) {
    throw std::runtime_error(protocol::shown(own_file) +
                             R"( is missing; it gives the bot's "name", "version" and "authors")");
  }
  return options;
} catch (const std::runtime_error& error) {
  throw ClientError(ClientError::Cause::bad_options, error.what());
}

int run_program(Bot& bot, const ClientOptions& options) try {
  run_client(bot, with_environment(with_manifest(options)));
  return static_cast<int>(ExitCode::ok);
} catch (const ClientError& error) {
  return fail_with(exit_code(error.cause()), error);
} catch (const std::exception& error) {
  return fail_with(ExitCode::unexpected, error);
}

}  // namespace epicycle

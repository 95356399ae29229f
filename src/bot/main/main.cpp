// The program `epicycle`: works out the config, and hands the bot to the client.
#include <spdlog/spdlog.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <random>
#include <stdexcept>
#include <string>

#include "api/client/exit_code.hpp"
#include "api/os/os.hpp"
#include "api/protocol/text.hpp"
#include "bot/config/error.hpp"
#include "bot/config/file.hpp"
#include "bot/config/warnings.hpp"
#include "bot/main/bot_directory.hpp"
#include "bot/main/command_line.hpp"
#include "bot/main/identity.hpp"
#include "bot/main/live_bot.hpp"
#include "bot/main/logging.hpp"
#include "bot/main/own_team.hpp"
#include "bot/settings/settings.hpp"
#include "epicycle/client.hpp"

namespace epicycle {
namespace {

void play(const LiveConfig& live, const CommandLine& command_line) {
  const Config& config = live.config();
  start_logging(config.text(log_level_key));
  spdlog::info("{}", protocol::printable(live.source().description()));
  ClientOptions options{.identity = with_environment({.identity = own_identity()}).identity,
                        .url = config.text(url_key),
                        .secret = config.text(secret_key),
                        .reconnect = command_line.reconnect,
                        .timeout = command_line.timeout};
  const OwnTeam team(options.identity, os::program_path().parent_path(),
                     os::variable("EPICYCLE_TWINS") == "true");
  options.identity.is_droid = joins_as_droid(settings_of(config), options.identity, team);
  LiveBot bot(live, team, std::random_device()());
  run_client(bot, options);
}

void print(const std::string& text) {
  if (!(std::cout << text << std::flush)) {
    throw std::runtime_error("cannot write to standard output");
  }
}

// Prints the config's warnings for a command that ends at once, and so has no log.
Config with_warnings_printed(Config config) {
  for (const std::string& warning : warnings_of(config)) {
    std::fprintf(stderr, "epicycle: warning: %s\n", warning.c_str());
  }
  return config;
}

void run(int argc, const char* const* argv) {
  const auto command_line =
      parse_command_line(argc, argv, "epicycle " + built_in_identity().version);
  if (!command_line) return;
  const ConfigSource source(*command_line);
  if (command_line->new_bot) {
    // The environment belongs to this shell, and not to the new bot.
    const auto directory =
        make_bot(*command_line->new_bot, with_warnings_printed(source.with_flags(source.read())));
    print("For the GUI, add this folder under Config > Bot Root Directories: " +
          directory.parent_path().string() + '\n');
  } else if (command_line->print_config) {
    print(config_text(with_warnings_printed(LiveConfig(source).config())));
  } else {
    play(LiveConfig(source), *command_line);
  }
}

int finish(ExitCode code, const std::exception* error = nullptr) {
  const bool is_logged = finish_logging();
  // std::cerr would flush standard output first, which may be blocked.
  if (error != nullptr)
    std::fprintf(stderr, "epicycle: %s\n", protocol::printable(error->what()).c_str());
  if (!is_logged) std::_Exit(static_cast<int>(code));
  return static_cast<int>(code);
}

}  // namespace
}  // namespace epicycle

int main(int argc, char** argv) {
  using namespace epicycle;
  os::prepare_streams();
  try {
    run(argc, argv);
    return finish(ExitCode::ok);
  } catch (const ConfigError& error) {
    return finish(ExitCode::bad_usage, &error);
  } catch (const ClientError& error) {
    return finish(exit_code(error.cause()), &error);
  } catch (const std::exception& error) {
    return finish(ExitCode::unexpected, &error);
  }
}

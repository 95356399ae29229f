#include "bot/main/command_line.hpp"

#include <CLI/CLI.hpp>
#include <string_view>

#include "api/os/from_chars.hpp"
#include "bot/config/config.hpp"
#include "bot/config/error.hpp"

namespace epicycle {
namespace {

// No message here repeats a value from the command line, because any of them may be the secret.

std::chrono::milliseconds parse_timeout(const std::string& text) {
  double seconds = 0;
  const char* end = text.data() + text.size();
  const bool is_valid =
      os::from_chars(text.data(), end, seconds).ptr == end && seconds >= 0.001 && seconds <= 86'400;
  if (!is_valid) throw ConfigError("--timeout takes seconds, from 0.001 to 86400");
  return std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

void reject_extras(const std::vector<std::string>& extras) {
  if (extras.empty()) return;
  const std::string& first = extras.front();
  if (first.starts_with("--")) {
    throw ConfigError("unknown flag " + first.substr(0, first.find_first_of("=: ")) +
                      "; see --help");
  }
  throw ConfigError("every argument needs a flag, such as --url or --config; see --help");
}

}  // namespace

std::optional<CommandLine> parse_command_line(int argc, const char* const* argv,
                                              const std::string& version) {
  CommandLine result;
  CLI::App app("A bot for Robocode Tank Royale.", "epicycle");
  app.footer("A flag beats the environment, which beats the config file, which beats the default.");
  app.allow_extras();
  app.allow_windows_style_options(false);  // A path may begin with a slash there too.
  app.option_defaults()->take_last();
  app.set_version_flag("--version", version, "Print the version and exit");

  const auto add_shorthand = [&](const char* flag, std::string_view key, const char* help) {
    return app.add_option_function<std::string>(
        flag,
        [&result, key](const std::string& text) {
          result.overrides.push_back({std::string(key), text});
        },
        help);
  };
  // CLI11 calls back in the order of declaration, so --url beats --set server.url=...
  app.add_option_function<std::string>(
         "--config", [&](const std::string& file) { result.config_file = file; },
         "Config file (else EPICYCLE_CONFIG, else config.json beside the program)")
      ->type_name("FILE");
  app.add_option("--set", "Set one key of the config; may be repeated")
      ->each([&](const std::string& text) { result.overrides.push_back(split_assignment(text)); })
      ->take_all()
      ->type_name("KEY=VALUE");
  add_shorthand("--url", url_key, "The server (else SERVER_URL, else ws://localhost:7654)")
      ->type_name("URL");
  add_shorthand("--secret", secret_key, "The server's secret for bots (else SERVER_SECRET)")
      ->type_name("SECRET");
  app.add_flag("--reconnect", result.reconnect, "Wait for a lost server, and join it again");
  app.add_option_function<std::string>(
         "--timeout", [&](const std::string& text) { result.timeout = parse_timeout(text); },
         "How long the server may stay silent though it is pinged (60)")
      ->type_name("SECONDS");
  add_shorthand("--log-level", log_level_key,
                "trace, debug, info (the default), warn, error or off")
      ->type_name("LEVEL");
  app.add_flag("--print-config", result.print_config,
               "Print the effective config, without the secret, and exit");
  app.add_option_function<std::string>(
         "--make-bot", [&](const std::string& directory) { result.new_bot = directory; },
         "Write a bot directory that plays with this config, and exit")
      ->excludes("--print-config")
      ->type_name("DIR");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& answer) {
    app.exit(answer);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw ConfigError(std::string(error.what()) + "; see --help");
  }
  reject_extras(app.remaining());
  return result;
}

}  // namespace epicycle

// A bot's program takes its options from its manifest, and from the variables that the booter sets.
#include "epicycle/program.hpp"

#include <cmath>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <string_view>

#include <fmt/format.h>
#include <boost/algorithm/string/trim.hpp>

#include "api/client/exit_code.hpp"
#include "api/os/from_chars.hpp"
#include "api/os/os.hpp"
#include "api/protocol/manifest.hpp"
#include "api/protocol/text.hpp"

namespace epicycle {
namespace {

using os::variable;

/// Returns the comma-separated items of `text`, trimmed. Empty items are kept.
std::vector<std::string> split_list(const std::string& text) {
  std::vector<std::string> items(1);
  for (const char c : text) {
    if (c == ',') {
      items.emplace_back();
    } else {
      items.back() += c;
    }
  }
  for (std::string& item : items) boost::trim(item);
  return items;
}

void override_with(const char* name, std::string& value) {
  if (std::string text = variable(name); !text.empty()) value = std::move(text);
}

void override_with(const char* name, std::vector<std::string>& list) {
  std::vector<std::string> items = split_list(variable(name));
  std::erase(items, "");
  if (!items.empty()) list = std::move(items);
}

template <class Number>
Number parse_number(const char* name, std::string_view text) {
  Number number{};
  const auto [end, error] = os::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) {
    throw ClientError(ClientError::Cause::bad_options,
                      fmt::format("{} holds \"{}\" where a number belongs", name, text));
  }
  return number;
}

/// Parses `x, y, direction`, any of which may be empty. If there is no comma, spaces separate them.
/// Throws a ClientError that names `source`.
InitialPosition parse_initial_position(const char* source, std::string text) {
  if (text.find(',') == std::string::npos) {
    for (std::size_t i = 1; i < text.size(); ++i) {
      if (text[i] == ' ' && text[i - 1] != ' ' && text[i - 1] != ',') text[i] = ',';
    }
  }
  const std::vector<std::string> items = split_list(text);
  const auto item = [&](std::size_t i) -> std::optional<double> {
    if (i >= items.size() || items[i].empty()) return std::nullopt;
    return parse_number<double>(source, items[i]);
  };
  return {item(0), item(1), item(2)};
}

int fail_with(ExitCode code, const std::exception& error) {
  fmt::print(stderr, "{}\n", protocol::printable(error.what()));
  return static_cast<int>(code);
}

}  // namespace

ClientOptions with_environment(ClientOptions options) {
  override_with("SERVER_URL", options.url);
  override_with("SERVER_SECRET", options.secret);

  Identity& bot = options.identity;
  override_with("BOT_NAME", bot.name);
  override_with("BOT_VERSION", bot.version);
  override_with("BOT_AUTHORS", bot.authors);
  override_with("BOT_DESCRIPTION", bot.description);
  override_with("BOT_HOMEPAGE", bot.homepage);
  override_with("BOT_COUNTRY_CODES", bot.country_codes);
  override_with("BOT_GAME_TYPES", bot.game_types);
  override_with("BOT_PLATFORM", bot.platform);
  override_with("BOT_PROG_LANG", bot.programming_language);
  if (const std::string position = variable("BOT_INITIAL_POS"); !position.empty()) {
    bot.initial_position = parse_initial_position("BOT_INITIAL_POS", position);
  }
  if (const std::string id = variable("TEAM_ID"); !id.empty()) {
    bot.team = {parse_number<int>("TEAM_ID", id), variable("TEAM_NAME"), variable("TEAM_VERSION")};
  }
  return options;
}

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
          parse_initial_position("initialPosition", manifest->initial_position);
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

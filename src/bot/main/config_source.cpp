#include "bot/main/config_source.hpp"

#include <utility>

#include "api/os/os.hpp"
#include "bot/config/error.hpp"
#include "bot/config/file.hpp"
#include "bot/settings/table.hpp"
#include "epicycle/client.hpp"

namespace epicycle {
namespace {

namespace fs = std::filesystem;

// A dangling link counts, so that it is reported and not passed over.
bool is_there(const fs::path& file) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(file, ignored));
}

}  // namespace

ConfigSource::ConfigSource(const CommandLine& command_line) : overrides_(command_line.overrides) {
  const std::string named = os::variable("EPICYCLE_CONFIG");
  if (command_line.config_file) {
    file_ = *command_line.config_file;
  } else if (!named.empty()) {
    file_ = named;
  } else {
    file_ = os::program_path().replace_filename("config.json");
    is_in_use_ = is_there(file_);
  }
  std::error_code ignored;
  is_rereadable_ = !is_in_use_ || fs::is_regular_file(file_, ignored);
}

std::string ConfigSource::description() const {
  const std::string path = fs::absolute(file_).string();
  return is_in_use_ ? "Config file: " + path : "Config file: none, since there is no " + path;
}

Config ConfigSource::read() const {
  Config defaults(settings_table());
  return is_in_use_ ? with_file(std::move(defaults), file_) : defaults;
}

std::optional<Config> ConfigSource::read_again() {
  // Once in use, a file that is gone or empty is taken to be in the middle of being saved.
  const bool was_in_use = std::exchange(is_in_use_, is_in_use_ || is_there(file_));
  if (!is_in_use_ || !is_rereadable_) return std::nullopt;
  std::error_code ignored;
  // Opening a pipe would wait for a writer, in the middle of a game.
  if (fs::is_other(file_, ignored)) {
    throw ConfigError("config file " + file_.string() + ": it has become a pipe or a device");
  }
  if (fs::file_size(file_, ignored) == 0) {
    if (!was_in_use) return std::nullopt;
    throw ConfigError("config file " + file_.string() + ": it is empty; write {} for the defaults");
  }
  return read();
}

Config ConfigSource::overridden(Config config) const {
  const ClientOptions environment =
      with_environment({.url = config.text(url_key), .secret = config.text(secret_key)});
  config.set(url_key, environment.url);
  config.set(secret_key, environment.secret);
  return with_flags(std::move(config));
}

Config ConfigSource::with_flags(Config config) const {
  for (const auto& [key, text] : overrides_) config.set_from_text(key, text);
  return config;
}

}  // namespace epicycle

#include "bot/main/bot_directory.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "api/os/os.hpp"
#include "api/os/output_file.hpp"
#include "api/protocol/manifest.hpp"
#include "api/protocol/messages.hpp"
#include "api/protocol/text.hpp"
#include "bot/config/error.hpp"
#include "bot/config/file.hpp"
#include "bot/config/schema.hpp"
#include "bot/main/identity.hpp"
#include "bot/settings/table.hpp"

namespace epicycle {
namespace {

namespace fs = std::filesystem;

/// Returns why no bot can have this name, or an empty string if one can.
std::string fault_of(const std::string& name) {
  if (name.find_first_not_of(' ') == std::string::npos) return "is blank";
  if (protocol::printable(name) != name) return "has a control character, or is not UTF-8";
  if (protocol::count_characters(name) > protocol::max_name_length) {
    return fmt::format("is longer than the {} characters that a server allows",
                       protocol::max_name_length);
  }
  if (boost::iequals(name, "config") || boost::iequals(name, "schema")) {
    return fmt::format("would make {}.json two files at once", name);
  }
  for (const char* ending : {".sh", ".py", ".bat", ".cmd"}) {
    if (boost::iends_with(name, ending))
      return "would make the booter take the program for a script";
  }
  return "";
}

void fill(const fs::path& directory, const Config& config) {
  Identity identity = built_in_identity();
  identity.description = identity.name + ", with settings of its own.";
  identity.name = directory.filename().string();
  const Config defaults(settings_table());
  fs::copy_file(os::program_path(), protocol::namesake(directory, os::program_suffix));
  if (os::is_windows) os::write_file(protocol::namesake(directory, ".cmd"), windows_launcher);
  os::write_file(directory / "config.json", config_text(config, &defaults));
  os::write_file(directory / "schema.json", schema_text(defaults));
  os::write_file(protocol::namesake(directory, ".json"), protocol::manifest_text(identity));
}

}  // namespace

Identity own_identity() try {
  const auto manifest = protocol::read_manifest(os::program_path().parent_path());
  if (!manifest) return built_in_identity();
  Identity identity = manifest->identity;
  if (identity.authors.empty()) identity.authors = built_in_identity().authors;
  return identity;
} catch (const std::runtime_error& error) {
  // It need not be meant as a manifest: a config file may happen to have that name.
  spdlog::warn("{}; playing as {}", error.what(), built_in_identity().name);
  return built_in_identity();
}

fs::path make_bot(const fs::path& directory, const Config& config) {
  if (directory.empty()) throw ConfigError("--make-bot takes the directory to write");
  fs::path path = protocol::bot_path(directory);
  const std::string shown = protocol::printable(directory.string());
  if (const std::string fault = fault_of(path.filename().string()); !fault.empty()) {
    throw ConfigError(fmt::format("{} would name the bot, but that name {}", shown, fault));
  }
  if (fs::exists(fs::symlink_status(path)) || !fs::create_directories(path)) {
    throw ConfigError(shown + " exists already; remove it, or name another directory");
  }
  try {
    fill(path, config);
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(path, ignored);
    throw;
  }
  return path;
}

}  // namespace epicycle

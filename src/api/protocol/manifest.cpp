#include "api/protocol/manifest.hpp"

#include <map>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "api/os/os.hpp"
#include "api/protocol/booter_json.hpp"
#include "api/protocol/codec.hpp"
#include "api/protocol/text.hpp"

namespace epicycle::protocol {
namespace {

/// Calls `visit` for each part of an identity that a manifest holds, with its JSON name and that
/// member of every `bot`.
void visit_members(auto visit, auto&... bot) {
  visit("name", bot.name...);
  visit("version", bot.version...);
  visit("authors", bot.authors...);
  visit("description", bot.description...);
  visit("homepage", bot.homepage...);
  visit("countryCodes", bot.country_codes...);
  visit("gameTypes", bot.game_types...);
  visit("platform", bot.platform...);
  visit("programmingLang", bot.programming_language...);
}

}  // namespace

std::filesystem::path bot_path(const std::filesystem::path& directory) {
  // Links are not resolved, since a bot directory that is a link goes by the link's own name.
  return (std::filesystem::absolute(directory) / "").lexically_normal().parent_path();
}

std::filesystem::path namesake(const std::filesystem::path& directory, std::string_view extension) {
  return (directory / directory.filename()) += extension;
}

std::string shown(const std::filesystem::path& file) {
  const std::u8string text = file.u8string();
  return printable(std::string(text.begin(), text.end()));
}

Manifest parse_manifest(std::string_view text) {
  Manifest manifest;
  const std::string utf8 = valid_utf8(text);
  BooterJson json(utf8);
  std::map<std::string, bool> is_given;
  while (const std::optional<std::string> key = json.next_key()) {
    bool is_known = false;
    const auto take = [&](std::string_view name, auto& member) {
      if (name != *key) return;
      is_known = true;
      is_given[*key] = json.read(*key, member);
    };
    visit_members(take, manifest.identity);
    take("initialPosition", manifest.initial_position);
    take("base", manifest.base);
    take("teamMembers", manifest.team_members);
    if (!is_known) json.skip_value();
  }
  for (const std::string key : {"name", "version"}) {
    if (!is_given[key]) json.fail('"' + key + "\" is missing");
  }
  json.finish();
  return manifest;
}

std::optional<Manifest> read_manifest(const std::filesystem::path& directory) {
  return read_manifest_file(namesake(directory, ".json"));
}

std::optional<Manifest> read_manifest_file(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file)) return std::nullopt;
  const std::string text = os::read_file(file, max_message_bytes);
  try {
    return parse_manifest(text);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(shown(file) + ": " + printable(error.what()));
  }
}

void lay_over(Identity& identity, const Manifest& manifest) {
  visit_members(
      [](const char* /*name*/, auto& member, const auto& given) {
        if (!given.empty()) member = given;
      },
      identity, manifest.identity);
}

std::string manifest_text(const Identity& identity) {
  nlohmann::json json;
  visit_members(
      [&](const char* name, const auto& member) {
        if (!member.empty()) json[name] = member;
      },
      identity);
  return json.dump(2) + '\n';
}

}  // namespace epicycle::protocol

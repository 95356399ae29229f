#include "bot/config/config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bot/config/check.hpp"
#include "bot/config/colors.hpp"
#include "bot/config/dropped.hpp"
#include "bot/config/error.hpp"
#include "bot/config/nearest.hpp"

namespace epicycle {
namespace {

std::vector<Config::Item> program_items() {
  return {
      {{.key = url_key,
        .kind = Setting::Kind::text,
        .meaning = "The server's address. `SERVER_URL` and `--url` override it.",
        .applies = Setting::Applies::next_start},
       std::string("ws://localhost:7654")},
      {{.key = secret_key,
        .kind = Setting::Kind::secret,
        .meaning = "The server's secret for bots, if it has one. It is never printed. "
                   "`SERVER_SECRET` and `--secret` override it.",
        .applies = Setting::Applies::next_start},
       std::string()},
      {{.key = log_level_key,
        .kind = Setting::Kind::choice,
        .choices = {"trace", "debug", "info", "warn", "error", "off"},
        .meaning = "How much is logged to standard output. `--log-level` overrides it."},
       std::string("info")},
  };
}

double as_number(const Config::Item& item) {
  if (const auto* flag = std::get_if<bool>(&item.value)) return *flag ? 1 : 0;
  if (const auto* name = std::get_if<std::string>(&item.value)) {
    const auto& choices = item.setting.choices;
    return static_cast<double>(std::ranges::find(choices, *name) - choices.begin());
  }
  return std::get<double>(item.value);
}

ConfigError unknown(std::string_view what, std::string_view name,
                    std::span<const std::string_view> known) {
  const auto guess = nearest(name, known);
  return ConfigError(fmt::format("unknown {} {}; {}", what, spell(std::string(name)),
                                 guess ? fmt::format("did you mean \"{}\"?", *guess)
                                       : "epicycle --print-config lists the everyday ones"));
}

}  // namespace

Value default_value(const Setting& setting) {
  if (setting.kind == Setting::Kind::flag) return setting.fallback != 0;
  if (setting.kind == Setting::Kind::choice) {
    return std::string(setting.choices.at(static_cast<std::size_t>(setting.fallback)));
  }
  return setting.fallback;
}

Override split_assignment(const std::string& assignment) {
  const auto equals = assignment.find('=');
  if (equals == std::string::npos) {
    throw ConfigError("--set takes KEY=VALUE, such as radar.mode=spin");
  }
  return {assignment.substr(0, equals), assignment.substr(equals + 1)};
}

Config::Config(std::span<const Setting> table) {
  for (const Setting& setting : table) items_.push_back({setting, default_value(setting)});
  for (const auto& [key, part, meaning] : color_keys) {
    items_.push_back(
        {{.key = key, .kind = Setting::Kind::color, .meaning = meaning}, default_colors().*part});
  }
  for (Item& item : program_items()) items_.push_back(std::move(item));
  for (const Setting& key : dropped_settings()) items_.push_back({key, default_value(key)});
}

void Config::set(std::string_view key, Value value) {
  Item& item = items_[index_of(key)];
  check_value(item.setting, value);
  item.value = std::move(value);
}

void Config::set_from_text(std::string_view key, std::string_view text) {
  set(key, value_from_text(items_[index_of(key)].setting, text));
}

void Config::check_section(std::string_view section) const {
  std::vector<std::string_view> sections(items_.size());
  std::ranges::transform(items_, sections.begin(),
                         [](const Item& item) { return item.setting.section(); });
  if (std::ranges::count(sections, section) == 0) throw unknown("section", section, sections);
}

void Config::store(Settings& settings) const {
  for (const Item& item : items_) {
    if (item.setting.set) item.setting.set(settings, as_number(item));
  }
}

std::size_t Config::index_of(std::string_view key) const {
  std::vector<std::string_view> keys;
  for (const Item& item : items_) {
    if (item.setting.key == key) return keys.size();
    if (item.setting.section() == key) {
      throw ConfigError(
          fmt::format("{} is a section, which holds keys such as {}", key, item.setting.key));
    }
    keys.push_back(item.setting.key);
  }
  throw unknown("key", key, keys);
}

}  // namespace epicycle

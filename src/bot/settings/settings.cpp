#include "bot/settings/settings.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

namespace epicycle {
namespace {

// The table is made on first use, since settings are declared in any order before `main` begins.
std::vector<SettingSpec>& declared_settings() {
  static std::vector<SettingSpec> table;
  return table;
}

bool has(Tag tags, Tag one) { return (tags | one) == tags; }

Tag tags_implied_by(const SettingSpec& setting) {
  const std::string_view section = setting.section();
  const Tag shield_modes = Tag::surfing | Tag::auto_gun | Tag::radar_lock;
  if (section == "surf" || section == "danger") return Tag::surfing;
  if (section == "risk") return Tag::surfing | Tag::several_bots;
  if (section == "melee") return Tag::several_bots;
  if (section == "team") return Tag::team;
  if (section == "shield")
    return setting.name() == "enabled" ? shield_modes : shield_modes | Tag::shield;
  return Tag::none;
}

std::vector<SettingSpec::Need> needs_of(Tag tags) {
  static const std::pair<Tag, SettingSpec::Need> meanings[] = {
      {Tag::surfing, {{"movement.mode", {"surf"}}}},
      {Tag::orbit, {{"movement.mode", {"orbit"}}}},
      {Tag::auto_gun, {{"gun.mode", {"auto"}}}},
      {Tag::leading_gun, {{"gun.mode", {"auto", "circular", "linear"}}}},
      {Tag::power_by_distance,
       {{"power.mode", {"distance"}},
        {"gun.mode", {"circular", "linear", "head_on"}},
        {"radar.mode", {"spin"}}}},
      {Tag::auto_radar, {{"radar.mode", {"auto"}}}},
      {Tag::radar_lock, {{"radar.mode", {"auto", "lock"}}}},
      {Tag::waves, {{"movement.mode", {"surf"}}, {"gun.mode", {"auto"}}}},
      {Tag::anti_ram, {{"surf.anti_ram", {"true"}}}},
      {Tag::messages, {{"team.messages", {"true"}}}},
      {Tag::shield, {{"shield.enabled", {"true"}}}}};
  std::vector<SettingSpec::Need> needs;
  for (const auto& [tag, need] : meanings) {
    if (has(tags, tag)) needs.push_back(need);
  }
  return needs;
}

}  // namespace

std::size_t declare_setting(std::string_view key, SettingSpec::Kind kind, double default_value,
                            double minimum, double maximum,
                            std::initializer_list<std::string_view> choices,
                            std::string_view meaning, Tag tags) {
  std::vector<SettingSpec>& table = declared_settings();
  SettingSpec setting{key, kind, default_value, minimum, maximum, choices, meaning, table.size()};
  tags = tags | tags_implied_by(setting);
  if (has(tags, Tag::per_game)) setting.applies = SettingSpec::Applies::next_game;
  if (has(tags, Tag::per_start)) setting.applies = SettingSpec::Applies::next_start;
  if (has(tags, Tag::several_bots)) setting.games = SettingSpec::Games::several_bots;
  if (has(tags, Tag::team)) setting.games = SettingSpec::Games::team;
  setting.needs = needs_of(tags);
  setting.is_advanced = !has(tags, Tag::everyday);
  table.insert(std::ranges::lower_bound(table, key, {}, &SettingSpec::key), std::move(setting));
  return table.size() - 1;
}

std::span<const SettingSpec> settings_table() { return declared_settings(); }

const SettingSpec& setting_of(std::string_view key) {
  const std::span<const SettingSpec> table = settings_table();
  const auto found = std::ranges::find(table, key, &SettingSpec::key);
  if (found == table.end()) throw std::out_of_range("there is no " + std::string(key));
  return *found;
}

Settings::Settings() : values_(settings_table().size()) {
  for (const SettingSpec& setting : settings_table())
    values_[*setting.index] = setting.default_value;
}

}  // namespace epicycle

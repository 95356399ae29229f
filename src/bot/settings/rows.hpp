// The words in which the rows of the table are written.
#pragma once

#include <algorithm>
#include <type_traits>
#include <utility>
#include <vector>

#include "bot/settings/setting.hpp"
#include "bot/settings/settings.hpp"

namespace epicycle::rows {

extern const std::vector<Setting> everyday;
extern const std::vector<Setting> advanced;

// Unless its row says otherwise. A melee ends in a duel, so what affects a duel affects all games.
inline Setting::Games games_of(std::string_view section) {
  if (section == "team") return Setting::Games::team;
  if (section == "melee" || section == "risk") return Setting::Games::several_bots;
  return Setting::Games::all;
}

// The modes that a setting may need. They are functions, since the tables are made before main.
inline Setting::Need surfing() { return {{"movement.mode", {"surf"}}}; }
inline Setting::Need auto_gun() { return {{"gun.mode", {"auto"}}}; }
inline Setting::Need radar_lock() { return {{"radar.mode", {"auto", "lock"}}}; }
inline Setting::Need waves() { return {surfing().front(), auto_gun().front()}; }
inline Setting::Need leading_gun() { return {{"gun.mode", {"auto", "circular", "linear"}}}; }
inline Setting::Need switched_on(std::string_view flag) { return {{flag, {"true"}}}; }

// What every key of a section needs. A row may add more.
inline std::vector<Setting::Need> needs_of(std::string_view key) {
  const std::string_view section = key.substr(0, key.find('.'));
  if (section == "surf" || section == "danger" || section == "risk") return {surfing()};
  if (section != "shield") return {};
  std::vector needs{surfing(), auto_gun(), radar_lock()};
  if (key != "shield.enabled") needs.push_back(switched_on("shield.enabled"));
  return needs;
}

template <auto Section, auto Member>
using TypeOf = std::remove_cvref_t<decltype(std::declval<Settings>().*Section.*Member)>;

template <auto Section, auto Member>
Setting number(std::string_view key, double fallback, double minimum, double maximum,
               std::string_view meaning) {
  using Type = TypeOf<Section, Member>;
  return {
      .key = key,
      .kind = std::is_same_v<Type, double> ? Setting::Kind::number : Setting::Kind::integer,
      .fallback = fallback,
      .minimum = minimum,
      .maximum = maximum,
      .meaning = meaning,
      .get = [](const Settings& all) { return static_cast<double>(all.*Section.*Member); },
      .set = [](Settings& all, double value) { all.*Section.*Member = static_cast<Type>(value); },
      .games = games_of(key.substr(0, key.find('.'))),
      .needs = needs_of(key)};
}

template <auto Section, auto Member>
Setting flag(std::string_view key, bool fallback, std::string_view meaning) {
  Setting setting = number<Section, Member>(key, fallback ? 1 : 0, 0, 1, meaning);
  setting.kind = Setting::Kind::flag;
  return setting;
}

// `names` are in the order of the enumerators.
template <auto Section, auto Member>
Setting choice(std::string_view key, std::string_view fallback, std::vector<std::string_view> names,
               std::string_view meaning) {
  const auto index = std::ranges::find(names, fallback) - names.begin();
  Setting setting = number<Section, Member>(key, static_cast<double>(index), 0,
                                            static_cast<double>(names.size() - 1), meaning);
  setting.kind = Setting::Kind::choice;
  setting.choices = std::move(names);
  return setting;
}

// For a setting that decides what the bot learns, which cannot begin or end in the middle.
inline Setting per_game(Setting setting) {
  setting.applies = Setting::Applies::next_game;
  return setting;
}

// For a setting that is part of the handshake.
inline Setting per_start(Setting setting) {
  setting.applies = Setting::Applies::next_start;
  return setting;
}

inline Setting advised(Setting setting, std::string_view advice) {
  setting.advice = advice;
  return setting;
}

inline Setting among_several(Setting setting) {
  setting.games = Setting::Games::several_bots;
  return setting;
}

inline Setting in_team(Setting setting) {
  setting.games = Setting::Games::team;
  return setting;
}

inline Setting needing(Setting::Need need, Setting setting) {
  setting.needs.push_back(std::move(need));
  return setting;
}

inline Setting for_orbit(Setting setting) {
  return needing({{"movement.mode", {"orbit"}}}, std::move(setting));
}

inline Setting for_surfing(Setting setting) { return needing(surfing(), std::move(setting)); }
inline Setting for_auto_gun(Setting setting) { return needing(auto_gun(), std::move(setting)); }

// With no lock there are no waves to aim by, so the `auto` gun falls back on the textbook one.
inline Setting for_duel_gun(Setting setting) {
  return needing(radar_lock(), for_auto_gun(std::move(setting)));
}

inline Setting for_distance_rule(Setting setting) {
  return needing({{"power.mode", {"distance"}},
                  {"gun.mode", {"circular", "linear", "head_on"}},
                  {"radar.mode", {"spin"}}},
                 std::move(setting));
}

// A row names its member once, and the key is that member's path.
#define ROW(kind, section, name, ...) \
  kind<&Settings::section, &decltype(Settings::section)::name>(#section "." #name, __VA_ARGS__)

}  // namespace epicycle::rows

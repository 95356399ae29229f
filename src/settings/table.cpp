#include "settings/table.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

namespace epicycle {
namespace {

template <auto Section, auto Member>
using TypeOf = std::remove_cvref_t<decltype(std::declval<Settings>().*Section.*Member)>;

template <auto Section, auto Member>
Setting number(std::string_view key, double fallback, double minimum, double maximum,
               std::string_view meaning) {
  using Type = TypeOf<Section, Member>;
  return {key,
          std::is_same_v<Type, double> ? Setting::Kind::number : Setting::Kind::integer,
          fallback,
          minimum,
          maximum,
          {},
          meaning,
          [](const Settings& all) { return static_cast<double>(all.*Section.*Member); },
          [](Settings& all, double value) { all.*Section.*Member = static_cast<Type>(value); }};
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
Setting per_game(Setting setting) {
  setting.applies = Setting::Applies::next_game;
  return setting;
}

// For a setting that is part of the handshake.
Setting per_start(Setting setting) {
  setting.applies = Setting::Applies::next_start;
  return setting;
}

Setting advised(Setting setting, std::string_view advice) {
  setting.advice = advice;
  return setting;
}

// A row names its member once, and the key is that member's path.
#define ROW(kind, section, name, ...) \
  kind<&Settings::section, &decltype(Settings::section)::name>(#section "." #name, __VA_ARGS__)

// clang-format off
const std::vector<Setting> table = {
  ROW(number, tracker, speed_smoothing, 0, 0, 0.95,
      "Share of the old speed estimate that each turn keeps. 0 trusts the last scan alone."),
  ROW(number, tracker, turn_rate_smoothing, 0, 0, 0.95,
      "Share of the old turn-rate estimate that each turn keeps. 0 trusts the last two scans alone."),
  ROW(number, tracker, forget_turns, 40, 10, 500,
      "Turns without a scan after which an enemy's position is no longer believed."),

  ROW(choice, radar, mode, "auto", {"auto", "spin", "lock"},
      "`spin` turns at full rate; `lock` stays on the target, and finds it again if lost; `auto` locks on a single enemy and otherwise turns the short way to the one that it has not seen for longest."),
  ROW(number, radar, lock_margin, 15, 1, 22,
      "Degrees by which a locked radar swings past the enemy."),

  advised(ROW(choice, gun, mode, "auto", {"auto", "circular", "linear", "head_on"},
      "`auto` uses in a duel whichever gun has the best record against this enemy, and in a crowd aims at whoever it is likeliest to hit. `circular` assumes a constant speed and turn rate, `linear` a straight line, and `head_on` that the enemy stays put."),
      "Leave it at `auto` for strength. `circular` is the textbook gun, and easy to follow."),
  ROW(choice, gun, wall_prediction, "clamp", {"clamp", "head_on"},
      "When a predicted path leaves the field: `clamp` holds it inside, `head_on` aims at the enemy instead."),
  ROW(number, gun, stale_turns, 12, 0, 100,
      "A track older than this many turns gets head-on aim."),
  ROW(number, gun, hold_fire_turns, 24, 0, 200,
      "A track older than this many turns gets no shot."),
  ROW(number, gun, tolerance, 0.5, 0.01, 2,
      "How far off its aim the gun may fire, as a share of the angle from the target's centre to its edge."),
  ROW(number, gun, switch_ratio, 0.8, 0.1, 1,
      "Another enemy becomes the target once it is nearer than this share of the target's distance."),
  per_game(ROW(flag, gun, neighbours, true,
      "Whether `auto` has the nearest-neighbour gun, which aims where the enemy went in similar moments.")),
  per_game(ROW(flag, gun, anti_surfer, true,
      "Whether `auto` has the anti-surfer gun, which favours recent moments that the enemy has not learned from.")),
  per_game(ROW(flag, gun, random, true,
      "Whether `auto` has the random gun, for an enemy that foresees the others.")),
  per_game(ROW(flag, gun, anti_mirror, true,
      "Whether `auto` has the gun that aims at the reflection of where we plan to be, for an enemy that mirrors us.")),
  ROW(number, gun, shadow_weight, 1, 0, 10,
      "How much `auto` values a shot for the enemy bullets that it can block, beside its chance to hit. 0 aims only to hit."),
  ROW(number, gun, jitter, 0.1, 0, 1,
      "Random error that `auto` adds to defeat bullet shields, as a share of the angle from the target's centre to its edge."),

  advised(ROW(choice, power, mode, "score", {"score", "distance"},
      "`score` gives the `auto` gun in a duel the power with the best expected score. `distance` is the rule that the settings below describe, which the simple guns always follow. Melee has `melee.thrift`."),
      "`distance` fires hard whatever the odds: shorter rounds, and far worse against good surfers."),
  advised(ROW(number, power, max, 3, 0.1, 3,
      "Bullet power at `power.near_distance` and closer, and the most that any other rule may choose."),
      "Lower it to save energy and outlast the enemy; rounds get longer, and score less damage."),
  ROW(number, power, min, 1.2, 0.1, 3,
      "Bullet power at `power.far_distance` and beyond."),
  ROW(number, power, near_distance, 200, 0, 5000,
      "Distance up to which shots have `power.max`."),
  ROW(number, power, far_distance, 700, 0, 5000,
      "Distance from which shots have `power.min`."),
  ROW(number, power, low_energy, 30, 0, 100,
      "Below this energy, power falls in proportion to it."),
  ROW(number, power, reserve, 0.1, 0.01, 50,
      "Energy that no shot may spend, so that the bot never disables itself."),

  advised(ROW(choice, movement, mode, "surf", {"surf", "orbit"},
      "`surf` dodges the enemies' bullets, and in a crowd also keeps to safe places. `orbit` circles the nearest enemy and reverses at random."),
      "Leave it at `surf` for strength. `orbit` is the textbook movement."),
  advised(ROW(number, movement, preferred_distance, 750, 50, 1100,
      "Distance at which to circle the enemy. Walls and dodging often keep the bot nearer."),
      "Lower it for short rounds with more hits on both sides. Higher is safer."),
  ROW(number, movement, max_tilt, 40, 0, 80,
      "Most degrees by which the orbit leans in or out to reach the preferred distance."),
  ROW(number, movement, reverse_chance, 0.02, 0, 0.5,
      "Chance on each turn that the orbit reverses."),
  ROW(number, movement, wall_margin, 8, 1, 100,
      "Gap that the orbit keeps between the bot's edge and a wall."),
  ROW(number, movement, wall_stick, 125, 40, 250,
      "How far ahead to look for walls. Longer turns away sooner."),
  ROW(number, movement, clear_turns, 12, 1, 100,
      "Turns that the orbit spends backing away after a collision."),

  ROW(number, surf, retreat, 1, 0, 3,
      "How steeply a path leans away from an enemy that is nearer than the preferred distance."),
  ROW(number, surf, ram_retreat, 2, 0, 5,
      "The same, from an enemy that drives at us."),
  advised(ROW(number, surf, caution, 0.5, 0, 10,
      "How much distance and room count beside the bullets in the air, in bullets yet to be fired."),
      "Raise it if the bot gets cornered or lets the enemy come close. Lower it if it drives into bullets to get away."),
  ROW(number, surf, ram_caution, 3, 0, 100,
      "The same, against an enemy that drives at us."),
  ROW(number, surf, horizon, 30, 5, 200,
      "Turns to impact over which a wave's weight in a plan falls by a factor of e."),
  advised(ROW(number, surf, waves, 2, 1, 3,
      "Waves through which paths are simulated exactly. Later ones are estimated."),
      "1 saves about a third of the time that a turn takes, and costs a point or two of share."),
  ROW(number, surf, beam, 4, 1, 64,
      "Paths through the first wave that are carried on through the second; half as many go on to a third."),
  ROW(number, surf, replan_turns, 6, 1, 20,
      "Turns for which a plan is followed while nothing new is learned."),
  per_game(ROW(flag, surf, simple_guns, true,
      "Whether to expect bullets where head-on, linear and circular guns would aim.")),
  per_game(ROW(flag, surf, bullet_learning, true,
      "Whether to expect bullets where this enemy has fired in similar moments.")),
  per_game(ROW(flag, surf, flatteners, true,
      "Whether to expect bullets where we went in similar moments, as a learning gun would.")),
  ROW(flag, surf, shadows, true,
      "Whether to count on our own bullets to destroy those that they cross."),
  ROW(flag, surf, anti_ram, true,
      "Whether to watch for an enemy that drives at us, and flee from it."),

  advised(ROW(flag, shield, enabled, true,
      "Whether a surfing bot with the `auto` gun may stand still and shoot the enemy's bullets down."),
      "Turn it off if you want the bot to fight from the first turn, rather than try standing still."),
  ROW(number, shield, attempts, 4, 1, 20,
      "Rounds in which to try a shield that has not yet held, each with another guess at how the enemy aims."),

  ROW(number, melee, caution, 0.5, 0.01, 100,
      "How much a risky place counts beside the bullets in the air, among several enemies."),
  advised(ROW(number, melee, greed, 15, 0, 60,
      "How strongly a bot with energy to spare is drawn towards the enemies that it can hit."),
      "Raise it against weak bots, to score more damage. Lower it to keep away and survive."),
  advised(ROW(number, melee, thrift, 1.3, 0, 20,
      "The points that a unit of our energy is worth to the `auto` gun. Higher fires hard only at likelier hits."),
      "Raise it if the bot runs out of energy in long melees. Lower it for harder shots."),
  ROW(number, melee, courses, 14, 4, 48,
      "Directions in which paths are tried."),
  ROW(flag, melee, surfing, true,
      "Whether to dodge the waves of every shooter, and not just keep to safe places."),
  ROW(flag, melee, replays, true,
      "Whether the `auto` gun predicts each enemy by replaying similar moments, and not just by its arc."),

  ROW(flag, team, messages, true,
      "Whether to share scans, shots and plans with teammates. Without them the bot still keeps clear of a teammate that it has seen."),
  ROW(number, team, focus, 1.3, 1, 5,
      "How many times more a hit is worth on the enemy that the team has chosen."),
  advised(ROW(number, team, press, 2.5, 0, 30,
      "How many times `melee.greed` draws teammates towards that enemy."),
      "Raise it to make a team hunt one enemy from close by. Lower it to keep the bots' distance."),
  ROW(flag, team, volley, true,
      "Whether twins kill a weak team's two bots on one turn, where the server would otherwise pay the second for outliving the first."),
  per_start(ROW(flag, team, droid, false,
      "Whether to join as a droid, which has 20 more energy and no radar, and so needs a teammate's scans.")),
};
// clang-format on

#undef ROW

}  // namespace

std::span<const Setting> settings_table() { return table; }

const Setting& setting_of(std::string_view key) {
  return table.at(
      static_cast<std::size_t>(std::ranges::find(table, key, &Setting::key) - table.begin()));
}

Settings default_settings() {
  Settings settings{};
  for (const Setting& setting : table) setting.set(settings, setting.fallback);
  return settings;
}

}  // namespace epicycle

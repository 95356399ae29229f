#include "bot/team/teamwork.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace epicycle {
namespace {

const Setting<bool> team_droid(
    "team.droid", false,
    "Whether to join as a droid, which has 20 more energy and no radar, and so needs a teammate's "
    "scans. Two bots that share this config are never both droids.",
    Tag::everyday | Tag::per_start);

const Setting<bool> team_messages("team.messages", true,
                                  "Whether to share scans, shots and plans with teammates. Without "
                                  "them the bot still keeps clear of a teammate that it has seen.");

const Setting<int> team_silent_turns(
    "team.silent_turns", 3, {1, 20},
    "A teammate has fallen silent if its last message is more than this many turns old.",
    Tag::messages);

const Setting<int> team_arc_turns("team.arc_turns", 16, {0, 28},
                                  "Turns for which a silent teammate is taken to hold its arc.");

const Setting<int> team_neglect_turns("team.neglect_turns", 10, {1, 40},
                                      "Our radar takes over an enemy that a teammate's radar has "
                                      "not seen for more than this many turns.");

const Setting<double> team_look_distance("team.look_distance", 40, {5, 200},
                                         "The radar looks at a silent teammate again after as many "
                                         "turns as its distance, divided by this.");

const Setting<double> team_least_health("team.least_health", 20, {0, 100},
                                        "Added to an enemy's energy when the team chooses its "
                                        "target, since even a weak one must be hit.",
                                        Tag::messages);

// A round opens with one whole circle of the radar, which finds the teammates that send no updates.
constexpr int opening_turns = 9;
// A bot that stops and goes when it is shot at does not stand for this long.
constexpr int parked_turns = 40;
// A bullet has crossed any radar's range after this many turns.
constexpr int bullet_turns = 120;

}  // namespace

std::span<const Tick> Teamwork::receive(const Tick& tick) {
  relayed_.clear();
  if (!sends_updates()) return {};
  for (const TeamUpdate& update : updates_in(game_, tick)) {
    TeamUpdate& latest = latest_[update.sender];
    if (update.tick.turn <= latest.tick.turn) continue;
    latest = update;
    const BotState& sender = update.tick.self;
    relayed_.emplace_back(update.tick)
        .events.scans.push_back({sender, update.sender, sender.energy});
  }
  return relayed_;
}

bool Teamwork::sends_updates() const {
  return !game_.teammates.empty() && settings_[team_messages];
}

const TeamUpdate* Teamwork::fresh_update_from(BotId teammate, const Tick& tick) const {
  const auto found = latest_.find(teammate);
  const bool is_fresh =
      found != latest_.end() && tick.turn - found->second.tick.turn <= settings_[team_silent_turns];
  return is_fresh ? &found->second : nullptr;
}

KnownBots Teamwork::survey(const Tick& tick, const Tracker& tracker) {
  teammates_.clear();
  for (const Track& teammate : tracker.teammates()) {
    const TeamUpdate* update = fresh_update_from(teammate.id, tick);
    teammates_.push_back(
        {teammate.id,
         update != nullptr ? update->route
                           : Route::along_arc(teammate, game_.field, settings_[team_arc_turns]),
         update != nullptr,
         update == nullptr && teammate.scan_turn - teammate.arrival_turn >= parked_turns});
  }
  bullets_.clear();
  for (const auto& [sender, update] : latest_) {
    if (tick.turn - update.tick.turn > bullet_turns) continue;
    for (const Bullet& bullet : update.tick.bullets) {
      bullets_.push_back({BulletPath::of(bullet, update.tick.turn), bullet.power, bullet.id});
    }
  }
  // The protocol does not say who else is a team. If the enemies are no more than we are, they most
  // likely are one.
  const bool enemies_are_a_team =
      !game_.teammates.empty() && tick.self.enemy_count <= std::ssize(game_.teammates) + 1;
  return {tracker.tracks(), teammates_, bullets_, enemies_are_a_team, choose_focus(tick, tracker)};
}

// Returns the enemy that the team can kill soonest, which is one that is weak, and near to all of
// us.
BotId Teamwork::choose_focus(const Tick& tick, const Tracker& tracker) const {
  if (std::ranges::none_of(teammates_, &Teammate::sends_updates) || tracker.tracks().empty())
    return 0;
  const auto time_to_kill = [&](const Track& enemy) {
    double fire = 1 / (distance(tick.self.position, enemy.position) + 1);
    for (const Teammate& teammate : teammates_) {
      if (teammate.sends_updates)
        fire += 1 / (distance(teammate.route.at(tick.turn), enemy.position) + 1);
    }
    return (enemy.energy + settings_[team_least_health]) / fire;
  };
  return std::ranges::min(tracker.tracks(), {}, time_to_kill).id;
}

std::span<const Track> Teamwork::radar_targets(const Tick& tick, const Tracker& tracker) {
  const std::span<const Track> enemies = tracker.tracks();
  if (!tracker.is_complete() || enemies.empty()) return {};
  if (game_.teammates.empty()) return enemies;
  if (tick.turn < opening_turns && teammates_.size() < game_.teammates.size()) return {};

  // The enemies are dealt out to the radars, both in order of id.
  watched_.clear();
  std::vector<std::pair<BotId, Vec2>> radars{{game_.my_id, tick.self.position}};
  for (const Track& teammate : tracker.teammates()) {
    if (const TeamUpdate* update = fresh_update_from(teammate.id, tick)) {
      if (!update->tick.self.is_droid) radars.emplace_back(teammate.id, teammate.position);
    } else if (tick.turn - teammate.scan_turn >
               distance(tick.self.position, teammate.position) / settings_[team_look_distance]) {
      watched_.push_back(teammate);
    }
  }
  std::ranges::sort(radars, {}, &std::pair<BotId, Vec2>::first);
  for (std::size_t i = 0; i < std::max(enemies.size(), radars.size()); ++i) {
    const Track& enemy = enemies[i % enemies.size()];
    const auto& [owner, position] = radars[i % radars.size()];
    const bool is_neglected = tick.turn - enemy.scan_turn > settings_[team_neglect_turns] ||
                              distance(position, enemy.position) > rules::radar_range;
    if ((owner == game_.my_id || is_neglected) &&
        std::ranges::count(watched_, enemy.id, &Track::id) == 0) {
      watched_.push_back(enemy);
    }
  }
  return watched_;
}

bool wants_to_be_droid(const Settings& settings) {
  return settings[team_droid] && settings[team_messages];
}

}  // namespace epicycle

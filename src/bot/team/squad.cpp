#include "bot/team/squad.hpp"

#include <algorithm>
#include <utility>

namespace epicycle {
namespace {

// One whole turn of the radar, which finds the teammates that never talk.
constexpr int opening_turns = 9;
// A bot that stops and goes when it is shot at does not stand for this long.
constexpr int parked_turns = 40;
// A bullet has crossed any radar's range by then.
constexpr int bullet_turns = 120;

}  // namespace

std::span<const Tick> Squad::hear(std::span<const TeamUpdate> updates) {
  relayed_.clear();
  for (const TeamUpdate& update : updates) {
    TeamUpdate& latest = latest_[update.sender];
    if (update.tick.turn <= latest.tick.turn) continue;
    latest = update;
    const BotState& sender = update.tick.self;
    relayed_.emplace_back(update.tick)
        .events.scans.push_back({sender, update.sender, sender.energy});
  }
  return relayed_;
}

const TeamUpdate* Squad::word_from(BotId mate, const Tick& tick) const {
  const auto found = latest_.find(mate);
  const bool talks =
      found != latest_.end() && tick.turn - found->second.tick.turn <= settings_.silent_turns;
  return talks ? &found->second : nullptr;
}

KnownBots Squad::survey(const Tick& tick, const Tracker& tracker) {
  mates_.clear();
  for (const Track& mate : tracker.mates()) {
    const TeamUpdate* word = word_from(mate.id, tick);
    mates_.push_back(
        {mate.id,
         word != nullptr ? word->route : Route::along_arc(mate, game_.field, settings_.arc_turns),
         word != nullptr, word == nullptr && mate.scan_turn - mate.arrival_turn >= parked_turns});
  }
  bullets_.clear();
  for (const auto& [sender, update] : latest_) {
    if (tick.turn - update.tick.turn > bullet_turns) continue;
    for (const Bullet& bullet : update.tick.bullets) {
      const Vec2 velocity = unit_vector(bullet.direction) * rules::bullet_speed(bullet.power);
      bullets_.push_back(
          {{bullet.position - velocity, update.tick.turn - 1, velocity}, bullet.power, bullet.id});
    }
  }
  // The protocol does not say who else is a team. As many enemies as we are most likely is one.
  const bool allied =
      !game_.teammates.empty() && tick.self.enemy_count <= std::ssize(game_.teammates) + 1;
  return {tracker.tracks(), mates_, bullets_, allied, choose_focus(tick, tracker)};
}

// The enemy that the team can kill soonest: weak, and near to all of us.
BotId Squad::choose_focus(const Tick& tick, const Tracker& tracker) const {
  if (std::ranges::none_of(mates_, &Mate::talks) || tracker.tracks().empty()) return 0;
  const auto time_to_kill = [&](const Track& enemy) {
    double fire = 1 / (distance(tick.self.position, enemy.position) + 1);
    for (const Mate& mate : mates_) {
      if (mate.talks) fire += 1 / (distance(mate.route.at(tick.turn), enemy.position) + 1);
    }
    return (enemy.energy + settings_.least_health) / fire;
  };
  return std::ranges::min(tracker.tracks(), {}, time_to_kill).id;
}

std::span<const Track> Squad::radar_targets(const Tick& tick, const Tracker& tracker) {
  const std::span<const Track> enemies = tracker.tracks();
  if (!tracker.is_complete() || enemies.empty()) return {};
  if (game_.teammates.empty()) return enemies;
  if (tick.turn < opening_turns && mates_.size() < game_.teammates.size()) return {};

  // The enemies are dealt out to the radars, both in order of id.
  watched_.clear();
  std::vector<std::pair<BotId, Vec2>> radars{{game_.my_id, tick.self.position}};
  for (const Track& mate : tracker.mates()) {
    if (const TeamUpdate* word = word_from(mate.id, tick)) {
      if (!word->tick.self.is_droid) radars.emplace_back(mate.id, mate.position);
    } else if (tick.turn - mate.scan_turn >
               distance(tick.self.position, mate.position) / settings_.look_distance) {
      watched_.push_back(mate);
    }
  }
  std::ranges::sort(radars, {}, &std::pair<BotId, Vec2>::first);
  for (std::size_t i = 0; i < std::max(enemies.size(), radars.size()); ++i) {
    const Track& enemy = enemies[i % enemies.size()];
    const auto& [owner, position] = radars[i % radars.size()];
    const bool is_neglected = tick.turn - enemy.scan_turn > settings_.neglect_turns ||
                              distance(position, enemy.position) > rules::radar_range;
    if ((owner == game_.my_id || is_neglected) &&
        std::ranges::count(watched_, enemy.id, &Track::id) == 0) {
      watched_.push_back(enemy);
    }
  }
  return watched_;
}

}  // namespace epicycle

#include "arena/report/round_json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <utility>

#include "arena/report/explanation.hpp"
#include "arena/simulator/gun_table.hpp"

namespace epicycle::arena::report {
namespace {

using nlohmann::json;

/// These are the page's names for the values of `FiredShot::Fate`, `Death::Cause`, `Ending::Kind`
/// and `LogEntry::Kind`, in the order of those enums.
constexpr std::array fate_names{"flying", "hitWall", "shotDown", "hitBot"};
constexpr std::array cause_names{"bullet", "rammed", "collision", "wall", "inactivity", "unknown"};
constexpr std::array ending_names{"hit", "passed", "stopped", "wall", "targetDied", "unsettled"};
constexpr std::array log_kind_names{"print", "error", "exception", "skip", "cut"};

/// Guess factors are rounded to one part in this many, so that the page can give angles to a
/// hundredth of a degree.
constexpr double factor_parts = 10'000;

std::int64_t in_parts(double value, double parts) {
  return std::llround(std::clamp(value, -1e6, 1e6) * parts);
}

std::int64_t tenths(double value) { return in_parts(value, 10); }

double rounded(double value, double parts) {
  return static_cast<double>(in_parts(value, parts)) / parts;
}

/// Returns a list that holds each value as its difference from the one before, which deflates far
/// better.
json steps(const auto& items, auto value_of) {
  json list = json::array();
  std::int64_t last = 0;
  for (const auto& item : items) {
    const std::int64_t value = value_of(item);
    list.push_back(value - std::exchange(last, value));
  }
  return list;
}

/// Returns a bot's energy in tenths. That of a dead bot never rounds up to 0, so the page can tell
/// that it is dead.
std::int64_t energy_tenths(const Pose& pose) {
  return pose.energy < 0 ? std::min<std::int64_t>(tenths(pose.energy), -1) : tenths(pose.energy);
}

json track_of(BotId id, const std::vector<Pose>& poses) {
  const auto column = [&](double Pose::* member) {
    return steps(poses, [=](const Pose& pose) { return tenths(pose.*member); });
  };
  const auto flags = [&](bool Pose::* member) {
    return steps(poses, [=](const Pose& pose) { return tenths(pose.*member ? 1 : 0); });
  };
  return {{"id", id},
          {"turn", steps(poses, [](const Pose& pose) { return pose.turn; })},
          {"x", steps(poses, [](const Pose& pose) { return tenths(pose.position.x); })},
          {"y", steps(poses, [](const Pose& pose) { return tenths(pose.position.y); })},
          {"body", column(&Pose::direction)},
          {"speed", column(&Pose::speed)},
          {"gun", column(&Pose::gun_direction)},
          {"radar", column(&Pose::radar_direction)},
          {"sweep", column(&Pose::radar_sweep)},
          {"hitWall", flags(&Pose::hit_wall)},
          {"collided", flags(&Pose::collided)},
          {"energy", steps(poses, energy_tenths)}};
}

json sighting_of(const Sighting& at) {
  return json::array({at.turn, tenths(at.position.x), tenths(at.position.y)});
}

json deaths_of(const Round& round) {
  json deaths = json::array();
  for (const auto& [id, totals] : round.energy.totals_by_bot()) {
    if (!totals.death) continue;
    const auto& [turn, cause, other, bullet] = *totals.death;
    deaths.push_back({{"victim", id},
                      {"turn", turn},
                      {"cause", cause_names.at(static_cast<std::size_t>(cause))},
                      {"other", other},
                      {"bullet", bullet}});
  }
  return deaths;
}

json log_of(const Round& round) {
  json log = json::array();
  for (const LogEntry& entry : round.log.entries()) {
    log.push_back({{"bot", entry.bot},
                   {"kind", log_kind_names.at(static_cast<std::size_t>(entry.kind))},
                   {"turn", entry.turn},
                   {"lastTurn", entry.last_turn},
                   {"text", entry.text},
                   {"exception", entry.exception}});
  }
  return log;
}

json replay_of(const Round& round) {
  json tracks = json::array();
  json bullets = json::array();
  json hits = json::array();
  json clashes = json::array();
  for (const auto& [id, poses] : round.poses) tracks.push_back(track_of(id, poses));
  for (const auto& [id, bullet] : round.bullets) {
    bullets.push_back(json::array({bullet.owner, tenths(bullet.power), sighting_of(bullet.first),
                                   sighting_of(bullet.last), id}));
  }
  for (const Hit& hit : round.hits) {
    hits.push_back(json::array(
        {hit.shooter, hit.victim, tenths(hit.damage), sighting_of(hit.at), hit.bullet}));
  }
  for (const Sighting& clash : round.clashes) clashes.push_back(sighting_of(clash));
  return {{"tracks", std::move(tracks)}, {"bullets", std::move(bullets)},
          {"hits", std::move(hits)},     {"clashes", std::move(clashes)},
          {"deaths", deaths_of(round)},  {"shots", json::array()},
          {"log", log_of(round)}};
}

/// Returns the lowest and the highest guess factor that would have hit.
std::pair<double, double> window_of(const Explanation& why) {
  const FactorRange angles = why.window.angles();
  return std::minmax({angles.low / why.unit, angles.high / why.unit});
}

json explanation_of(const Explanation& why, const FiredShot& shot) {
  json aims = json::array();
  for (const auto& [gun, direction] : why.aims) {
    aims.push_back(json::array(
        {gun, rounded(why.guess_factor(direction), factor_parts), why.window.holds(direction)}));
  }
  json entry{{"target", why.target},
             {"isGuess", why.is_guess},
             {"seen", why.seen_turn},
             {"range", in_parts(why.range, 1)},
             {"unit", rounded(why.unit, 100)},
             {"factor", rounded(why.guess_factor(shot.bullet.direction), factor_parts)},
             {"speed", rounded(why.forecast.speed, 10)},
             {"turnRate", rounded(why.forecast.turn_rate, 100)},
             {"ending", ending_names.at(static_cast<std::size_t>(why.ending.kind))},
             {"endTurn", why.ending.turn},
             {"aims", std::move(aims)}};
  if (why.arrival) {
    const auto [low, high] = window_of(why);
    entry["arrival"] = {{"turn", *why.arrival},
                        {"gap", rounded(why.gap, 100)},
                        {"low", rounded(low, factor_parts)},
                        {"high", rounded(high, factor_parts)},
                        {"isWhole", why.window.has_passed()},
                        {"isOnTarget", why.window.holds(shot.bullet.direction)}};
  }
  if (shot.note) {
    const AimShifts& shifts = shot.note->shifts;
    entry["note"] = {{"gun", shot.note->gun},
                     {"shifts",
                      {{"shadows", rounded(shifts.shadows, 100)},
                       {"reach", rounded(shifts.reach, 100)},
                       {"jitter", rounded(shifts.jitter, 100)},
                       {"turning", rounded(shifts.turning, 100)}}},
                     {"turn", why.forecast.turn},
                     {"x", steps(why.arc, [](Vec2 point) { return tenths(point.x); })},
                     {"y", steps(why.arc, [](Vec2 point) { return tenths(point.y); })}};
  }
  return entry;
}

json shot_of(const FiredShot& shot) {
  const Bullet& bullet = shot.bullet;
  return {{"id", bullet.id},
          {"shooter", bullet.owner},
          {"turn", shot.turn},
          {"power", rounded(bullet.power, 100)},
          {"x", rounded(bullet.position.x, 10)},
          {"y", rounded(bullet.position.y, 10)},
          {"direction", rounded(bullet.direction, 100)},
          {"fate", fate_names.at(static_cast<std::size_t>(shot.fate))},
          {"end", shot.end_turn},
          {"hasBlocked", shot.effect.blocked_enemy},
          {"met", shot.met}};
}

/// Returns a shot's row for the charts: the shooter, the target, and then in hundredths the guess
/// factor fired at and the lowest and highest that would have hit.
json factors_of(const Explanation& why, const FiredShot& shot) {
  const auto [low, high] = window_of(why);
  return json::array({shot.bullet.owner, why.target,
                      in_parts(why.guess_factor(shot.bullet.direction), 100), in_parts(low, 100),
                      in_parts(high, 100)});
}

json ledgers_of(const Round& round) {
  json ledgers = json::array();
  for (const auto& [id, totals] : round.energy.totals_by_bot()) {
    const auto amount = [](double energy) { return rounded(energy, 1000); };
    ledgers.push_back({{"bot", id},
                       {"start", amount(totals.start)},
                       {"paidBack", amount(totals.paid_back)},
                       {"fired", amount(totals.fired)},
                       {"hits", amount(totals.hits)},
                       {"walls", amount(totals.walls)},
                       {"rams", amount(totals.rams)},
                       {"inactivity", amount(totals.inactivity)},
                       {"other", amount(totals.other)},
                       {"left", amount(totals.left)}});
  }
  return ledgers;
}

json guns_of(const std::map<BotId, GunTable>& tables) {
  json rows = json::array();
  for (const auto& [id, table] : tables) {
    for (const GunRow& gun : table) {
      rows.push_back({{"bot", id},
                      {"name", gun.name},
                      {"shots", gun.shots},
                      {"hits", gun.hits},
                      {"blocks", gun.blocks},
                      {"virtualShots", gun.virtual_shots},
                      {"virtualHits", gun.virtual_hits}});
    }
  }
  return rows;
}

}  // namespace

RoundJson round_json(const Round& round, const Overview& overview) {
  json turns = replay_of(round);
  json factors = json::array();
  std::map<BotId, GunTable> guns;
  for (const auto& [id, shot] : round.shots) {
    const bool is_at_bullet = is_parry(shot, round);
    const std::optional<Explanation> why =
        is_at_bullet ? std::nullopt : explain(shot, round, overview);
    const bool has_arrived = why && why->arrival;
    json& entry = turns["shots"].emplace_back(shot_of(shot));
    if (is_at_bullet && shot.note) entry["parries"] = shot.note->target;
    if (why) entry["why"] = explanation_of(*why, shot);
    if (has_arrived) factors.push_back(factors_of(*why, shot));
    if (shot.note) {
      count_shot(guns[shot.bullet.owner], *shot.note, shot.effect,
                 has_arrived ? &why->window : nullptr);
    }
  }
  json summary{
      {"factors", std::move(factors)}, {"ledgers", ledgers_of(round)}, {"guns", guns_of(guns)}};
  return {std::move(turns), std::move(summary)};
}

}  // namespace epicycle::arena::report

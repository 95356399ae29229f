#include "arena/report/explanation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <tuple>

#include "bot/tracking/escape.hpp"
#include "epicycle/circular.hpp"

namespace epicycle::arena::report {
namespace {

using Poses = std::span<const Pose>;

/// A shot flies this many turns after the last one that its shooter saw before aiming: the gun is
/// turned on one tick and fired on the next.
constexpr int aiming_turns = 2;
/// A bot that has stood still for more than this many turns counts as orbiting anticlockwise.
constexpr std::size_t longest_look_back = 200;
/// No bullet flies this long on the largest field that a server allows.
constexpr int longest_flight = 700;
/// A shot within this guess factor of a bot can have been meant for it.
constexpr double widest_aim = 1.15;

/// Returns a bot's poses up to the last one that the shooter had seen when it aimed. There is
/// always at least one.
Poses seen_poses(Poses poses, const FiredShot& shot) {
  const auto end = std::ranges::upper_bound(poses, shot.turn - aiming_turns, {}, &Pose::turn);
  return {poses.begin(), std::max(end, poses.begin() + 1)};
}

/// Returns 1 if the bot was last orbiting `centre` anticlockwise, and -1 if clockwise.
double side_of(Poses seen, Vec2 centre) {
  const Vec2 axis = unit_towards(centre, seen.back().position);
  for (std::size_t age = 0; age < std::min(seen.size(), longest_look_back); ++age) {
    const Pose& pose = seen[seen.size() - 1 - age];
    const double sideways = cross(axis, unit_vector(pose.direction)) * pose.speed;
    if (std::abs(sideways) > 1e-6) return sideways > 0 ? 1 : -1;
  }
  return 1;
}

/// Guesses the target of a shot that has no note. That is the enemy that it hit; or else the
/// nearest enemy that it could have hit; or else the one that it was aimed closest to.
void guess_target(Explanation& explanation, const FiredShot& shot, const Round& round,
                  const Participants& bots) {
  const Bullet& bullet = shot.bullet;
  const double reach = widest_aim * open_escape_angle(rules::bullet_speed(bullet.power));
  std::optional<std::tuple<bool, double, double>> best;
  for (const auto& [id, poses] : round.poses) {
    if (!are_enemies(bots, bullet.owner, id) || poses.back().turn < shot.turn - 1) continue;
    const Vec2 line = seen_poses(poses, shot).back().position - bullet.position;
    const bool is_hit = shot.effect.hit_enemy && std::ranges::count(shot.met, id) > 0;
    const double off = std::abs(relative_angle(direction_of(line) - bullet.direction));
    const std::tuple doubt(!is_hit, std::max(off, reach), length(line));
    explanation.is_guess = best.has_value();
    if (best && *best <= doubt) continue;
    best = doubt;
    explanation.target = id;
  }
}

ArcForecast true_motion(Poses seen) {
  const Pose& last = seen.back();
  const Pose& before = seen[seen.size() - std::min<std::size_t>(seen.size(), 2)];
  const double turns = std::max(last.turn - before.turn, 1);
  return {last, last.turn, relative_angle(last.direction - before.direction) / turns};
}

/// Returns the forecast's positions, from its own turn to the one on which the shot would meet it.
std::vector<Vec2> play_forward(const ArcForecast& forecast, const FiredShot& shot,
                               const Field& field) {
  const double speed = rules::bullet_speed(shot.bullet.power);
  const auto age = static_cast<int>(std::clamp(shot.turn - 1.0 - forecast.turn, 0.0, 100.0));
  Arc arc(forecast, forecast.turn_rate, field);
  std::vector<Vec2> points{arc.position()};
  for (int turn = 1 - age; turn <= longest_flight; ++turn) {
    arc.advance();
    points.push_back(arc.position());
    if (turn > 0 && distance(shot.bullet.position, arc.position()) <= (turn + 1) * speed) break;
  }
  return points;
}

std::vector<GunAim> textbook_aims(const ArcForecast& motion, const FiredShot& shot,
                                  const Field& field) {
  const auto towards = [&](Vec2 point) { return direction_of(point - shot.bullet.position); };
  ArcForecast straight = motion;
  straight.turn_rate = 0;
  return {{"head-on", towards(motion.position)},
          {"linear", towards(play_forward(straight, shot, field).back())},
          {"circular", towards(play_forward(motion, shot, field).back())}};
}

/// Returns the distance from the edge of a bot to the segment that the server tests for this bullet
/// on the pose's turn.
double gap_to(const Pose& pose, const FiredShot& shot) {
  const double speed = rules::bullet_speed(shot.bullet.power);
  const double flown = (pose.turn - shot.turn + 1) * speed;
  const Vec2 heading = unit_vector(shot.bullet.direction);
  const Vec2 line = pose.position - shot.bullet.position;
  return distance(line, heading * std::clamp(dot(line, heading), flown, flown + speed)) -
         rules::bot_radius;
}

bool hits_bot(const FiredShot& shot, BotId bot) {
  return shot.fate == FiredShot::Fate::hit_bot && std::ranges::count(shot.met, bot) > 0;
}

/// Returns whether a bullet was still in the air when `turn` was over.
bool outlasts(const FiredShot& shot, int turn) {
  return shot.fate == FiredShot::Fate::flying || shot.end_turn > turn;
}

void follow_flight(Explanation& explanation, const FiredShot& shot, Poses poses) {
  const bool is_hit = hits_bot(shot, explanation.target);
  HitWindow& window = explanation.window;
  std::optional<int> nearest;
  double gap = std::numeric_limits<double>::infinity();
  for (auto pose = std::ranges::lower_bound(poses, shot.turn, {}, &Pose::turn);
       pose != poses.end() && pose->turn - shot.turn < longest_flight && !window.has_passed();
       ++pose) {
    if (!window.follow(pose->turn, pose->position)) continue;
    if (is_hit ? pose->turn != shot.end_turn : gap_to(*pose, shot) >= gap) continue;
    nearest = pose->turn;
    gap = gap_to(*pose, shot);
  }
  if (!nearest || (!is_hit && !window.has_passed())) return;
  explanation.arrival = nearest;
  explanation.gap = gap;
}

Ending ending_of(const Explanation& explanation, const FiredShot& shot, const Pose& last_pose,
                 int last_turn) {
  using enum Ending::Kind;
  if (hits_bot(shot, explanation.target)) return {hit, shot.end_turn};
  const std::optional<int> arrival = explanation.arrival;
  if (arrival && outlasts(shot, *arrival)) return {passed, *arrival};
  if (last_pose.energy < 0 && outlasts(shot, last_pose.turn)) return {target_died, last_pose.turn};
  if (shot.fate == FiredShot::Fate::flying) return {unsettled, last_turn};
  return {shot.fate == FiredShot::Fate::hit_wall ? wall : stopped, shot.end_turn};
}

}  // namespace

bool is_parry(const FiredShot& shot, const Round& round) {
  if (!shot.note || shot.note->gun != "shield") return false;
  const auto track = round.poses.find(shot.note->target);
  if (track == round.poses.end()) return false;
  // The shield fires at the enemy itself only once that can fire no more, and has no bullet on its
  // way.
  const int ordered = shot.turn - 1;
  const auto pose = std::ranges::lower_bound(track->second, ordered, {}, &Pose::turn);
  if (pose == track->second.end() || pose->energy >= rules::min_power) return true;
  return std::ranges::any_of(round.shots, [&](const auto& entry) {
    const FiredShot& other = entry.second;
    const double flown = (shot.turn - other.turn) * rules::bullet_speed(other.bullet.power);
    return other.bullet.owner == shot.note->target && other.turn <= ordered &&
           outlasts(other, ordered) &&
           flown < distance(other.bullet.position, shot.bullet.position);
  });
}

std::optional<Explanation> explain(const FiredShot& shot, const Round& round,
                                   const Overview& overview) {
  const Bullet& bullet = shot.bullet;
  Explanation explanation{.window = {bullet, shot.turn, {}}};
  if (shot.note) {
    explanation.target = shot.note->target;
  } else {
    guess_target(explanation, shot, round, overview.bots);
  }
  const auto track = round.poses.find(explanation.target);
  if (track == round.poses.end()) return std::nullopt;

  const Poses seen = seen_poses(track->second, shot);
  explanation.seen_turn = seen.back().turn;
  explanation.range = distance(bullet.position, seen.back().position);
  explanation.unit =
      side_of(seen, bullet.position) * open_escape_angle(rules::bullet_speed(bullet.power));
  explanation.window = {bullet, shot.turn, seen.back().position};
  follow_flight(explanation, shot, track->second);
  explanation.ending = ending_of(explanation, shot, track->second.back(), round.last_turn);
  if (shot.note) {
    explanation.forecast = shot.note->forecast;
    explanation.aims = shot.note->aims;
    explanation.arc = play_forward(explanation.forecast, shot, overview.field);
  } else {
    explanation.forecast = true_motion(seen);
    explanation.aims = textbook_aims(explanation.forecast, shot, overview.field);
  }
  return explanation;
}

}  // namespace epicycle::arena::report

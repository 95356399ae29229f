#include "movement/crowd_planner.hpp"

#include <algorithm>
#include <array>

namespace epicycle {
namespace {

constexpr int courses = 20;
// Paths are this many turns long, and a run stops after one of these.
constexpr int horizon = 26;
constexpr std::array run_turns{8, 16, horizon};

using Path = std::array<Vec2, horizon>;

Path path_of(const Field& field, Rover rover, const Run& run) {
  Path path;
  for (Vec2& position : path) {
    rover.advance(run.orders(field, rover));
    position = rover.position;
  }
  return path;
}

double chance_of_hit(const Threat& threat, const Path& path, int start_turn) {
  const Wave& wave = threat.wave;
  // The ring cannot touch us before this, even if we drive straight at it.
  const double soonest =
      (wave.turns_to(path.front(), start_turn) * wave.speed - 2 * rules::bot_radius) /
      (wave.speed + rules::max_speed);
  Span span;
  for (int step = std::max(static_cast<int>(soonest) - 1, 0); step < horizon; ++step) {
    const int turn = start_turn + step + 1;
    span = span | wave.touch(path[step], turn);
    if (wave.has_passed(path[step], turn)) return threat.chance(span);
  }
  return threat.chance(span | wave.cover(path.back()));
}

}  // namespace

Run plan_run(const MeleeSettings& settings, const Field& field, const Rover& start,
             std::span<const Hazard> hazards, const RiskMap& risk, const Run& current,
             double twist) {
  const auto cost_of = [&](const Run& run) {
    const Path path = path_of(field, start, run);
    // Not only at its end, lest a path go through an enemy to the safety behind it.
    double cost = settings.caution *
                  (risk.at(path[horizon / 4], run.course) / 2 + risk.at(path.back(), run.course));
    for (const Hazard& hazard : hazards) {
      cost += hazard.stake * chance_of_hit(*hazard.threat, path, start.turn);
    }
    return cost;
  };

  Run best = current;
  double least = cost_of(current);
  for (int i = 0; i < courses; ++i) {
    const Vec2 course = unit_vector(twist + 360.0 * i / courses);
    for (const int turns : run_turns) {
      const Run run{course, start.turn + turns};
      const double cost = cost_of(run);
      if (cost >= least) continue;
      least = cost;
      best = run;
    }
  }
  return best;
}

}  // namespace epicycle

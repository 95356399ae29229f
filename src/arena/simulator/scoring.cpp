// The phases of a turn that award points: for surviving, and at the end of a round for damage.
#include <algorithm>

#include "api/game/points.hpp"
#include "arena/simulator/phases.hpp"
#include "arena/simulator/simulator.hpp"

namespace epicycle::arena {
namespace {

double count_tanks(const World& world, auto matches) {
  return static_cast<double>(std::ranges::count_if(world.tanks, matches));
}

/// Awards survival points as servers before 1.4 do. They ignore teams: a bot is paid for outliving
/// its teammate, and a team that wins with two bots left has no last survivor.
void score_deaths_per_turn(World& world) {
  const double living = count_tanks(world, &Tank::alive);
  const double dead = static_cast<double>(world.tanks.size()) - living;
  for (Tank& tank : world.tanks) {
    if (tank.alive()) tank.round_score.survival += points::survival;
    if ((living == 1 && tank.alive()) || (living == 0 && tank.in_play)) {
      tank.round_score.last_survivor_bonus += points::last_survivor * dead;
    }
  }
}

/// Awards survival points as servers from 1.4 on do, for each enemy that a bot outlives.
void score_deaths_per_opponent(World& world) {
  for (Tank& tank : world.tanks) {
    if (!tank.alive()) continue;
    const auto opposes = [&](const Tank& other) { return other.side != tank.side; };
    const auto has_just_died = [&](const Tank& other) {
      return opposes(other) && other.in_play && !other.alive();
    };
    tank.round_score.survival += points::survival * count_tanks(world, has_just_died);
    if (tank.tick.self.enemy_count == 0) {
      tank.round_score.last_survivor_bonus += points::last_survivor * count_tanks(world, opposes);
    }
  }
}

Score with_points_for_harm(Score score, const std::vector<Harm>& victims) {
  for (const Harm& harm : victims) {
    const double ram_damage = harm.rams * rules::collision_damage;
    const double damage = harm.bullet_damage + ram_damage;
    score.bullet_damage += harm.bullet_damage;
    score.ram_damage += points::per_ram_damage * ram_damage;
    if (harm.bullet_kill) score.bullet_kill_bonus += points::bullet_kill * damage;
    if (harm.ram_kill) score.ram_kill_bonus += points::ram_kill * damage;
  }
  return score;
}

}  // namespace

void score_deaths(World& world) {
  if (world.setup.server.scoring == Scoring::per_turn) {
    score_deaths_per_turn(world);
  } else {
    score_deaths_per_opponent(world);
  }
}

void score_round(World& world) {
  std::vector<Score> rounds;
  rounds.reserve(world.tanks.size());
  for (const Tank& tank : world.tanks) {
    rounds.push_back(with_points_for_harm(tank.round_score, tank.harm));
  }
  award_places(rounds);

  std::vector<Score> totals;
  std::vector<Score> sides;
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    Tank& tank = world.tanks[i];
    tank.round_score = rounds[i];
    tank.tick.events.won_round = rounds[i].rank == 1;
    totals.push_back(tank.score += rounds[i]);
    const auto side = static_cast<std::size_t>(tank.side);
    sides.resize(std::max(sides.size(), side + 1));
    sides[side] += rounds[i];
  }
  assign_ranks(totals);
  for (std::size_t i = 0; i < totals.size(); ++i) world.tanks[i].score = totals[i];

  award_places(sides);
  world.side_scores.resize(sides.size());
  for (std::size_t i = 0; i < sides.size(); ++i) world.side_scores[i] += sides[i];
  assign_ranks(world.side_scores);
}

}  // namespace epicycle::arena

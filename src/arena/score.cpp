#include "arena/score.hpp"

#include <numeric>

namespace epicycle::arena {

Score& Score::operator+=(const Score& other) {
  bullet_damage += other.bullet_damage;
  bullet_kill_bonus += other.bullet_kill_bonus;
  ram_damage += other.ram_damage;
  ram_kill_bonus += other.ram_kill_bonus;
  survival += other.survival;
  last_survivor_bonus += other.last_survivor_bonus;
  first_places += other.first_places;
  second_places += other.second_places;
  third_places += other.third_places;
  return *this;
}

void assign_ranks(std::span<Score> scores) {
  for (Score& score : scores) {
    score.rank = 1;
    for (const Score& other : scores) score.rank += other.total() > score.total() ? 1 : 0;
  }
}

double share(const BattleResult& result, std::size_t side) {
  const double sum =
      std::transform_reduce(result.sides.begin(), result.sides.end(), 0.0, std::plus(),
                            [](const SideResult& each) { return each.score.total(); });
  if (sum == 0) return 100 / static_cast<double>(result.sides.size());
  return 100 * result.sides[side].score.total() / sum;
}

double pairwise_share(const Score& ours, const Score& theirs) {
  const double sum = ours.total() + theirs.total();
  return sum == 0 ? 50 : 100 * ours.total() / sum;
}

}  // namespace epicycle::arena

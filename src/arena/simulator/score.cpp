#include "arena/simulator/score.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <stdexcept>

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
  const bool has_scored =
      std::ranges::any_of(scores, [](const Score& each) { return each.total() > 0; });
  for (Score& score : scores) {
    score.rank = has_scored ? 1 : 0;
    for (const Score& other : scores) score.rank += other.total() > score.total() ? 1 : 0;
  }
}

void award_places(std::span<Score> round) {
  assign_ranks(round);
  for (Score& score : round) {
    score.first_places = score.rank == 1 ? 1 : 0;
    score.second_places = score.rank == 2 ? 1 : 0;
    score.third_places = score.rank == 3 ? 1 : 0;
  }
}

ErrorOutput& ErrorOutput::operator+=(const ErrorOutput& other) {
  if (lines == 0 || (exception.empty() && !other.exception.empty())) {
    exception = other.exception;
    excerpt = other.excerpt;
  }
  lines += other.lines;
  return *this;
}

RunStatus& RunStatus::operator+=(const RunStatus& other) {
  errors += other.errors;
  std::multimap<BattleTime, BotError> by_time;
  for (const BotError& error : error_list) by_time.emplace(error.first, error);
  for (const BotError& error : other.error_list) by_time.emplace(error.first, error);
  error_list.clear();
  for (const auto& [time, error] : by_time) count_error(error_list, error);
  slow_turn_ms = std::max(slow_turn_ms, other.slow_turn_ms);
  skipped_turns += other.skipped_turns;
  late_turns += other.late_turns;
  late_ms += other.late_ms;
  if (failure.empty() || (other.failed_to_start && !failed_to_start)) failure = other.failure;
  failed_to_start = failed_to_start || other.failed_to_start;
  return *this;
}

void throw_if_a_bot_failed(const BattleResult& result) {
  for (const auto& [name, score, status, play] : result.sides) {
    if (!status.failure.empty()) throw std::runtime_error(name + " " + status.failure);
  }
}

double share(const BattleResult& result, std::size_t side) {
  const double sum =
      std::transform_reduce(result.sides.begin(), result.sides.end(), 0.0, std::plus(),
                            [](const SideResult& each) { return each.score.total(); });
  return sum == 0 ? 0 : 100 * result.sides[side].score.total() / sum;
}

double pairwise_share(const Score& ours, const Score& theirs) {
  const double sum = ours.total() + theirs.total();
  return sum == 0 ? 0 : 100 * ours.total() / sum;
}

}  // namespace epicycle::arena

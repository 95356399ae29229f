#include "arena/tournament/feedback.hpp"

#include <algorithm>
#include <array>

namespace epicycle::arena {
namespace {

constexpr std::array<Figure, 10> all_figures{{
    {&Rates::shots_per_round, "shots_per_round", "Shots", "Shots a round", false},
    {&Rates::hit_rate, "hit_rate", "Hit", "Shots that hit", true},
    {&Rates::head_on_rate, "head_on_rate", "Head-on", "Head-on aim would have hit", true},
    {&Rates::linear_rate, "linear_rate", "Linear", "Linear aim would have hit", true},
    {&Rates::circular_rate, "circular_rate", "Circular", "Circular aim would have hit", true},
    {&Rates::enemy_hit_rate, "enemy_hit_rate", "Was hit", "Shots at it that hit", true},
    {&Rates::wall_energy_per_round, "wall_energy_per_round", "Walls",
     "Energy lost to walls a round", false},
    {&Rates::ram_energy_per_round, "ram_energy_per_round", "Rams", "Energy lost to rams a round",
     false},
    {&Rates::scan_share, "scan_share", "Scans", "Turns with a scan of an enemy", true},
    {&Rates::skipped_turns_per_battle, "skipped_turns_per_battle", "Skips",
     "Skipped turns a battle", false},
}};

std::optional<double> ratio_of(auto part, std::int64_t whole) {
  if (whole == 0) return std::nullopt;
  return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

void Feedback::add(const BattleResult& result, std::size_t side, const BattlePlace& place,
                   bool knows_skips) {
  const SideResult& ours = result.sides[side];
  if (ours.play) {
    play += *ours.play;
    ++battles;
    rounds += result.rounds;
  }
  ++all_battles;
  all_turns += result.turns;
  if (knows_skips) skipped_turns = skipped_turns.value_or(0) + ours.status.skipped_turns;
  for (const BotError& error : ours.status.error_list) count_error(errors, {error, place});
}

std::span<const Figure> figures() { return all_figures; }

Rates rates_of(const Feedback& feedback) {
  const PlayTally& play = feedback.play;
  const auto [head_on, linear, circular] = play.would_hit;
  return {.shots_per_round = ratio_of(play.shots, feedback.rounds),
          .hit_rate = ratio_of(100 * play.hits, play.shots),
          .head_on_rate = ratio_of(100 * head_on, play.shots),
          .linear_rate = ratio_of(100 * linear, play.shots),
          .circular_rate = ratio_of(100 * circular, play.shots),
          .enemy_hit_rate = ratio_of(100 * play.enemy_hits, play.enemy_shots),
          .wall_energy_per_round = ratio_of(play.wall_energy, feedback.rounds),
          .ram_energy_per_round = ratio_of(play.ram_energy, feedback.rounds),
          .scan_share = ratio_of(100 * play.scan_turns, play.radar_turns),
          .skipped_turns_per_battle = feedback.skipped_turns
                                          ? ratio_of(*feedback.skipped_turns, feedback.all_battles)
                                          : std::nullopt};
}

Rates median_of(std::span<const Rates> bots) {
  Rates median;
  for (const Figure& figure : all_figures) {
    std::vector<double> values;
    for (const Rates& bot : bots) {
      if (const std::optional<double> value = bot.*figure.rate) values.push_back(*value);
    }
    if (values.empty()) continue;
    std::ranges::sort(values);
    median.*figure.rate = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
  }
  return median;
}

}  // namespace epicycle::arena

#include "arena/commands/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <compare>
#include <functional>
#include <optional>

#include "arena/commands/wording.hpp"

namespace epicycle::arena {
namespace {

constexpr std::size_t most_sentences = 2;
/// No rate is quoted from fewer shots than this, and no mean from fewer rounds.
constexpr std::int64_t fewest_shots = 50;
constexpr std::int64_t fewest_rounds = 3;
/// Two hit rates differ only if they are this many percentage points apart, and this many standard
/// errors.
constexpr double least_gap = 3;
constexpr double least_standard_errors = 3;
/// A loss of less energy than this in a round is not worth a sentence.
constexpr double least_energy_per_round = 3;
/// A radar that only spins scans a lone enemy on about one turn in seven, and a locked one on all.
constexpr double poor_scan_share = 33;

/// Something that costs a bot energy, or damage that it could have done.
struct Cost {
  double energy_per_round = 0;
  std::string sentence{};

  friend auto operator<=>(const Cost&, const Cost&) = default;
};

double per_round(double total, const Feedback& feedback) {
  return total / static_cast<double>(feedback.rounds);
}

/// Returns whether the hit rate `high` is clearly above `low`. Both are percentages, and neither is
/// of fewer than `shots` shots.
bool is_clearly_above(double high, double low, std::int64_t shots) {
  if (shots < fewest_shots) return false;
  const double variance = (high * (100 - high) + low * (100 - low)) / static_cast<double>(shots);
  return high - low >= std::max(least_gap, least_standard_errors * std::sqrt(variance));
}

Cost cost_of_aim(const Feedback& feedback, const Rates& rates) {
  const PlayTally& play = feedback.play;
  if (!rates.hit_rate) return {};
  // Of equally good aims, this finds the simplest.
  const auto aim =
      static_cast<std::size_t>(std::ranges::max_element(play.would_hit) - play.would_hit.begin());
  const double best =
      100 * static_cast<double>(play.would_hit[aim]) / static_cast<double>(play.shots);
  if (!is_clearly_above(best, *rates.hit_rate, play.shots)) return {};
  return {per_round(play.damage_fired * (best - *rates.hit_rate) / 100, feedback),
          fmt::format("{} aim would have hit {:.0f}% of your shots; you hit {:.0f}%.",
                      simple_aims[aim].name, best, *rates.hit_rate)};
}

/// Compares how often the bot is hit with the league's median or, if there is no league, with how
/// often it hits its opponents.
Cost cost_of_dodging(const Feedback& feedback, const Rates& rates, const Rates& median) {
  const PlayTally& play = feedback.play;
  const bool has_league = median.enemy_hit_rate.has_value();
  const std::optional<double> usual = has_league ? median.enemy_hit_rate : rates.hit_rate;
  const std::int64_t shots = has_league ? play.enemy_shots : std::min(play.enemy_shots, play.shots);
  if (!rates.enemy_hit_rate || !usual || !is_clearly_above(*rates.enemy_hit_rate, *usual, shots))
    return {};
  return {
      per_round(play.damage_taken * (1 - *usual / *rates.enemy_hit_rate), feedback),
      fmt::format("You were hit by {:.0f}% of the shots at you; {} {:.0f}%.", *rates.enemy_hit_rate,
                  has_league ? "the league's median is" : "you hit your opponents with", *usual)};
}

Cost cost_of_bumps(const char* cause, double energy, const Feedback& feedback) {
  const double lost = per_round(energy, feedback);
  return {lost, fmt::format("{} cost you {:.0f} energy a round.", cause, lost)};
}

/// Returns the most frequent error of a kind, or null if there is none.
const BotError* commonest_error(const Feedback& feedback, BotError::Kind kind) {
  const BotError* commonest = nullptr;
  for (const BotError& error : feedback.errors) {
    if (error.kind == kind && (commonest == nullptr || error.count > commonest->count))
      commonest = &error;
  }
  return commonest;
}

/// Returns the sentences on how a bot played, with the costliest first.
std::vector<std::string> play_sentences(const Feedback& feedback, const Rates& median) {
  const PlayTally& play = feedback.play;
  const Rates rates = rates_of(feedback);
  std::vector<std::string> sentences;
  if (play.shots == 0)
    sentences.push_back(fmt::format("You fired no shot in {} rounds.", feedback.rounds));
  std::vector costs{cost_of_aim(feedback, rates), cost_of_dodging(feedback, rates, median),
                    cost_of_bumps("Hitting walls", play.wall_energy, feedback),
                    cost_of_bumps("Being rammed", play.rammed_energy, feedback)};
  std::ranges::sort(costs, std::greater());
  for (const Cost& cost : costs) {
    if (cost.energy_per_round >= least_energy_per_round) sentences.push_back(cost.sentence);
  }
  if (rates.scan_share && *rates.scan_share < poor_scan_share) {
    sentences.push_back(
        fmt::format("Your radar saw an enemy on {:.0f}% of your turns.", *rates.scan_share));
  }
  return sentences;
}

}  // namespace

std::vector<std::string> advice_of(const Feedback& feedback, const Rates& median) {
  // A bot that does not run as it was written has nothing to gain from better tactics.
  std::vector<std::string> sentences;
  if (const BotError* failure = commonest_error(feedback, BotError::Kind::failure)) {
    sentences.push_back(fmt::format("Your bot failed in {}: {}.",
                                    count_of(failure->count, "battle"), failure->text));
  }
  if (const BotError* exception = commonest_error(feedback, BotError::Kind::exception))
    sentences.push_back("Your bot reported an exception: " + exception->text);
  if (const std::int64_t skipped = feedback.skipped_turns.value_or(0);
      are_many_skips(skipped, feedback.all_turns)) {
    sentences.push_back(fmt::format("Your bot skipped {}, on which it gave no orders in time.",
                                    count_of(skipped, "turn")));
  }
  if (feedback.rounds >= fewest_rounds) {
    for (const std::string& sentence : play_sentences(feedback, median))
      sentences.push_back(sentence);
  }
  sentences.resize(std::min(sentences.size(), most_sentences));
  return sentences;
}

std::string figure_text(const Figure& figure, const Rates& rates) {
  const std::optional<double> value = rates.*figure.rate;
  return value ? fmt::format("{:.1f}{}", *value, figure.is_percentage ? "%" : "") : "-";
}

std::string opponents_text(const BattlePlace& battle, const RunLog& run_log) {
  std::string names;
  for (const std::size_t opponent : battle.opponents)
    names += (names.empty() ? "" : ", ") + run_log.competitors[opponent].name;
  return names;
}

std::string occurrence_text(const PlacedError& error, const RunLog& run_log) {
  std::string text =
      fmt::format("{} in battle {} against {}",
                  error.count == 1 ? "once," : count_of(error.count, "time") + ", first",
                  error.first_battle.number, opponents_text(error.first_battle, run_log));
  if (error.first.round > 0)
    text += fmt::format(", round {}, turn {}", error.first.round, error.first.turn);
  return text;
}

std::string coverage_sentence(const Feedback& feedback) {
  if (feedback.battles == feedback.all_battles) return "";
  return fmt::format("The figures cover {} of {}; the rest were stored without them.",
                     feedback.battles, count_of(feedback.all_battles, "battle"));
}

}  // namespace epicycle::arena

#include "arena/tournament/league.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "arena/simulator/setup.hpp"
#include "arena/tournament/fingerprint.hpp"
#include "arena/tournament/parallel.hpp"

namespace epicycle::arena {
namespace {

/// For each bot, the set of bots that it has not yet met.
class UnmetPairs {
 public:
  explicit UnmetPairs(const LineUp& bots) {
    for (const std::size_t bot : bots) {
      of_[bot].insert(bots.begin(), bots.end());
      of_[bot].erase(bot);
    }
  }

  [[nodiscard]] std::size_t count(std::size_t bot) const { return of_.at(bot).size(); }

  [[nodiscard]] std::ptrdiff_t count_among(std::size_t bot, const LineUp& others) const {
    return std::ranges::count_if(others,
                                 [&](std::size_t other) { return of_.at(bot).contains(other); });
  }

  /// Notes that all bots of a line-up have met, and returns whether any two of them had not met
  /// before.
  bool mark_as_met(const LineUp& line_up) {
    std::size_t met = 0;
    for (const std::size_t bot : line_up) {
      for (const std::size_t other : line_up) met += of_.at(bot).erase(other);
    }
    return met > 0;
  }

 private:
  std::map<std::size_t, std::set<std::size_t>> of_;
};

/// Returns the competitors that the run has not given up on. They are sorted by name, so that the
/// order of the arguments changes no battle.
LineUp present_bots(const BattleRunner& runner) {
  LineUp bots;
  for (std::size_t place = 0; place < runner.competitors().size(); ++place) {
    if (!runner.is_given_up(place)) bots.push_back(place);
  }
  std::ranges::sort(bots, {}, [&](std::size_t place) { return runner.competitors()[place].name; });
  return bots;
}

/// Returns the battles to play: every line-up once, then every line-up again, so that a league that
/// is cut short is still balanced. Seeds are derived from the bots' names, so that adding a bot
/// changes no other battle.
std::vector<BattleRequest> schedule(const LeaguePlan& plan, std::span<const LineUp> line_ups,
                                    std::span<const Competitor> competitors) {
  std::vector<BattleRequest> requests;
  for (int number = 1; number <= plan.battles; ++number) {
    for (const LineUp& line_up : line_ups) {
      std::uint64_t seed = plan.seed;
      for (const std::size_t place : line_up) seed = hash_of(competitors[place].name, seed);
      requests.push_back({line_up, number, derive_seed(seed, static_cast<std::uint64_t>(number))});
    }
  }
  return requests;
}

/// Plays the battles that have no result. Returns false if it broke off because the run has
/// given up on a bot.
bool play_missing(const LeaguePlan& plan, std::vector<BattleRequest> requests,
                  BattleRunner& runner) {
  std::erase_if(requests, [&](const BattleRequest& request) { return runner.has_result(request); });
  const LineUp present = present_bots(runner);
  const bool went_through =
      run_in_parallel(0, requests.size(), plan.threads, [&](std::size_t index) {
        const bool was_played = runner.play(requests[index]).result.rounds > 0;
        if (was_played) plan.on_battle();
        return !runner.must_stop() && (was_played || present_bots(runner) == present);
      });
  return (went_through || runner.must_stop()) && present_bots(runner) == present;
}

void rank(std::vector<Standing>& standings) {
  for (Standing& standing : standings) {
    standing.rank = 1;
    for (const Standing& other : standings) {
      // The tolerance allows for rounding: the same shares, added up in another order, differ in
      // their last bits.
      standing.rank += other.summary.aps.mean > standing.summary.aps.mean + 1e-9 ? 1 : 0;
    }
  }
}

/// Returns the indices of the battles by their numbers, and then by their bots' names. The schedule
/// follows the results file, so its own order would change when a league is resumed.
std::vector<std::size_t> in_lasting_order(std::span<const BattleRequest> requests,
                                          std::span<const Competitor> competitors) {
  std::vector<std::tuple<int, std::set<std::string_view>, std::size_t>> keys;
  for (const BattleRequest& request : requests) {
    std::set<std::string_view> names;
    for (const std::size_t place : request.line_up) names.insert(competitors[place].name);
    keys.emplace_back(request.number, std::move(names), keys.size());
  }
  std::ranges::sort(keys);
  std::vector<std::size_t> order(keys.size());
  std::ranges::transform(keys, order.begin(), [](const auto& key) { return std::get<2>(key); });
  return order;
}

/// Returns the league as it stands, and plays no battle. `requests` go through `line_ups` line-ups
/// again and again.
League tally(std::span<const BattleRequest> requests, std::size_t line_ups, BattleRunner& runner) {
  League league{.completion = {.planned = requests.size()}};
  std::map<std::size_t, std::vector<Sample>> samples;
  std::map<std::size_t, Standing> records;
  for (const std::size_t index : in_lasting_order(requests, runner.competitors())) {
    const std::optional<BattleOutcome> outcome = runner.reuse(requests[index]);
    if (!outcome) continue;
    ++league.completion.done;
    const auto& [result, recording, is_reused] = *outcome;
    const LineUp& line_up = requests[index].line_up;
    for (std::size_t side = 0; side < line_up.size(); ++side) {
      Standing& standing = records[line_up[side]];
      ++standing.battles;
      standing.wins += result.sides[side].score.rank == 1 ? 1 : 0;
      Sample& sample = samples[line_up[side]].emplace_back(
          Sample{.group = index % line_ups, .rounds = result.rounds});
      BattlePlace place{.number = requests[index].number, .recording = recording};
      for (std::size_t other = 0; other < line_up.size(); ++other) {
        if (other == side) continue;
        const double share = pairwise_share(result.sides[side].score, result.sides[other].score);
        sample.shares[line_up[other]] = share;
        standing.meetings.push_back({line_up[other], place.number, share, recording});
        place.opponents.push_back(line_up[other]);
      }
      standing.feedback.add(result, side, place, runner.knows_skips());
    }
  }
  std::vector<Rates> rates;
  for (auto& [competitor, standing] : records) {
    standing.competitor = competitor;
    standing.summary = summarise(samples[competitor]);
    league.standings.push_back(standing);
    rates.push_back(rates_of(standing.feedback));
  }
  league.median = median_of(rates);
  for (const std::size_t place : everyone(runner.competitors().size())) {
    if (!records.contains(place)) league.unranked.push_back(place);
  }
  if (league.completion.is_complete()) rank(league.standings);
  std::ranges::sort(league.standings, {}, [&](const Standing& standing) {
    return std::pair(standing.rank, runner.competitors()[standing.competitor].name);
  });
  return league;
}

}  // namespace

std::vector<LineUp> cover_pairs(const LineUp& bots, std::size_t size,
                                std::span<const LineUp> known) {
  UnmetPairs unmet(bots);
  std::vector<LineUp> line_ups;
  for (const LineUp& line_up : known) {
    const bool is_ours = std::ranges::all_of(line_up, [&](std::size_t bot) {
      return std::ranges::count(bots, bot) == 1 && std::ranges::count(line_up, bot) == 1;
    });
    if (is_ours && line_up.size() <= size && unmet.mark_as_met(line_up))
      line_ups.push_back(line_up);
  }
  // Each place in a line-up goes to the bot that has yet to meet the most bots already in it. A tie
  // goes to the one that has yet to meet the most bots overall.
  for (;;) {
    LineUp line_up;
    for (LineUp rest = bots; line_up.size() < size && !rest.empty();) {
      const auto next = std::ranges::max_element(rest, {}, [&](std::size_t bot) {
        return std::pair(unmet.count_among(bot, line_up), unmet.count(bot));
      });
      line_up.push_back(*next);
      rest.erase(next);
    }
    if (!unmet.mark_as_met(line_up)) return line_ups;
    std::ranges::sort(line_up, {}, [&](std::size_t bot) { return std::ranges::find(bots, bot); });
    line_ups.push_back(std::move(line_up));
  }
}

League run_league(const LeaguePlan& plan, BattleRunner& runner) {
  // When the run gives up on a bot, or finds that one has changed, the schedule is made again.
  for (;;) {
    const std::vector<LineUp> line_ups =
        cover_pairs(present_bots(runner), plan.sides, runner.stored_line_ups());
    const std::vector<BattleRequest> requests = schedule(plan, line_ups, runner.competitors());
    const League so_far = tally(requests, line_ups.size(), runner);
    if (!so_far.completion.is_complete()) plan.on_plan(so_far);
    if (!play_missing(plan, requests, runner) || runner.renew_changed_bots()) continue;
    for (const std::size_t place : everyone(runner.competitors().size())) {
      if (runner.is_given_up(place)) runner.drop_battles_of(place);
    }
    return tally(requests, line_ups.size(), runner);
  }
}

}  // namespace epicycle::arena

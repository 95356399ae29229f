#include "arena/tournament/league.hpp"

#include <algorithm>
#include <set>

#include "arena/simulator/seeds.hpp"
#include "arena/tournament/fingerprint.hpp"
#include "arena/tournament/parallel.hpp"

namespace epicycle::arena {
namespace {

/// Who has yet to meet whom.
class Strangers {
 public:
  explicit Strangers(const LineUp& bots) {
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

  /// Returns whether any two were strangers.
  bool introduce(const LineUp& table) {
    std::size_t met = 0;
    for (const std::size_t bot : table) {
      for (const std::size_t other : table) met += of_.at(bot).erase(other);
    }
    return met > 0;
  }

 private:
  std::map<std::size_t, std::set<std::size_t>> of_;
};

/// In order of name, so that the order of the arguments changes no battle.
LineUp present_bots(const Organiser& organiser) {
  LineUp bots;
  for (std::size_t place = 0; place < organiser.contenders().size(); ++place) {
    if (!organiser.is_absent(place)) bots.push_back(place);
  }
  std::ranges::sort(bots, {},
                    [&](std::size_t place) { return organiser.contenders()[place].name; });
  return bots;
}

/// Every table once, then every table again, so that a league that is cut short is still even.
/// Seeds follow from names, so that a new bot changes none.
std::vector<Fixture> schedule(const LeaguePlan& plan, std::span<const LineUp> tables,
                              std::span<const Contender> contenders) {
  std::vector<Fixture> fixtures;
  for (int number = 1; number <= plan.battles; ++number) {
    for (const LineUp& table : tables) {
      std::uint64_t seed = plan.seed;
      for (const std::size_t place : table) seed = hash_of(contenders[place].name, seed);
      fixtures.push_back({table, number, derive_seed(seed, static_cast<std::uint64_t>(number))});
    }
  }
  return fixtures;
}

void play_missing(const LeaguePlan& plan, std::vector<Fixture> fixtures, Organiser& organiser) {
  std::erase_if(fixtures, [&](const Fixture& fixture) { return organiser.has_result(fixture); });
  const std::size_t present = present_bots(organiser).size();
  plan.on_plan(fixtures.size());
  run_in_parallel(0, fixtures.size(), plan.threads, [&](std::size_t index) {
    const bool was_played = organiser.play(fixtures[index]).result.rounds > 0;
    if (was_played) plan.on_battle();
    return !organiser.must_stop() && (was_played || present_bots(organiser).size() == present);
  });
}

void rank(std::vector<Standing>& standings, std::span<const Contender> contenders) {
  for (Standing& standing : standings) {
    for (const Standing& other : standings) {
      // The same shares, added up in another order, differ in their last bits.
      standing.rank += other.summary.aps.mean > standing.summary.aps.mean + 1e-9 ? 1 : 0;
    }
  }
  std::ranges::sort(standings, {}, [&](const Standing& standing) {
    return std::pair(standing.rank, contenders[standing.contender].name);
  });
}

}  // namespace

std::vector<LineUp> cover_pairs(const LineUp& bots, std::size_t size,
                                std::span<const LineUp> known) {
  Strangers strangers(bots);
  std::vector<LineUp> tables;
  for (const LineUp& table : known) {
    const bool is_ours = std::ranges::all_of(table, [&](std::size_t bot) {
      return std::ranges::count(bots, bot) == 1 && std::ranges::count(table, bot) == 1;
    });
    if (is_ours && table.size() <= size && strangers.introduce(table)) tables.push_back(table);
  }
  // Each seat goes to whoever is a stranger to the most at the table, and then to the most of all.
  for (;;) {
    LineUp table;
    for (LineUp rest = bots; table.size() < size && !rest.empty();) {
      const auto next = std::ranges::max_element(rest, {}, [&](std::size_t bot) {
        return std::pair(strangers.count_among(bot, table), strangers.count(bot));
      });
      table.push_back(*next);
      rest.erase(next);
    }
    if (!strangers.introduce(table)) return tables;
    std::ranges::sort(table, {}, [&](std::size_t bot) { return std::ranges::find(bots, bot); });
    tables.push_back(std::move(table));
  }
}

League run_league(const LeaguePlan& plan, Organiser& organiser) {
  std::vector<LineUp> tables;
  std::vector<Fixture> fixtures;
  // When a bot turns out not to start, the tables are laid anew without it.
  for (LineUp bots; bots != present_bots(organiser);) {
    bots = present_bots(organiser);
    tables = cover_pairs(bots, plan.sides, organiser.stored_line_ups());
    fixtures = schedule(plan, tables, organiser.contenders());
    play_missing(plan, fixtures, organiser);
  }

  League league;
  std::map<std::size_t, std::vector<Sample>> samples;
  std::map<std::size_t, Standing> records;
  for (std::size_t index = 0; index < fixtures.size(); ++index) {
    if (!organiser.has_result(fixtures[index])) continue;
    const Bout bout = organiser.play(fixtures[index]);
    const LineUp& table = fixtures[index].line_up;
    for (std::size_t side = 0; side < table.size(); ++side) {
      ++records[table[side]].battles;
      records[table[side]].wins += bout.result.sides[side].score.rank == 1 ? 1 : 0;
      Sample& sample = samples[table[side]].emplace_back(Sample{index % tables.size()});
      for (std::size_t other = 0; other < table.size(); ++other) {
        if (other == side) continue;
        sample.shares[table[other]] =
            pairwise_share(bout.result.sides[side].score, bout.result.sides[other].score);
        if (!bout.recording.empty())
          league.recordings[{table[side], table[other]}].push_back(bout.recording);
      }
    }
  }
  for (auto& [contender, standing] : records) {
    standing.contender = contender;
    standing.summary = summarise(samples[contender]);
    league.standings.push_back(standing);
  }
  rank(league.standings, organiser.contenders());
  return league;
}

}  // namespace epicycle::arena

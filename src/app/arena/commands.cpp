#include "app/arena/commands.hpp"

#include <algorithm>

#include "app/arena/page_file.hpp"
#include "app/arena/progress.hpp"
#include "arena/battle.hpp"
#include "arena/contender.hpp"
#include "arena/narrator.hpp"
#include "arena/recording.hpp"

namespace epicycle::arena {
namespace {

using Names = std::vector<std::string>;
using LineUp = std::vector<Contender>;

template <typename Items, typename Function>
auto map_to_vector(const Items& items, Function function) {
  std::vector<std::decay_t<std::invoke_result_t<Function, decltype(*items.begin())>>> results;
  std::ranges::transform(items, std::back_inserter(results), function);
  return results;
}

LineUp find_all(const Names& arguments, const GameType& game) {
  return map_to_vector(arguments, [&](const auto& each) { return find_contender(each, game); });
}

LineUp find_line_up(const Names& arguments, const Options& options) {
  LineUp line_up = find_all(arguments, options.game);
  check_line_up(line_up, options.game, options.setup.field);
  return line_up;
}

BattleResult battle_in_arena(const Setup& setup, const LineUp& line_up,
                             const Narrator::Listener& record, const std::atomic<bool>& stop) {
  std::vector<Side> sides = make_sides(line_up, setup, stop);
  const Narrator narrate(participants_of(sides), record);
  Progress progress(static_cast<std::size_t>(setup.rounds), "rounds");
  const auto observer = [&](const World& world) {
    if (record) narrate(world);
    if (world.round_over) progress.advance();
  };
  BattleResult result = run_battle(setup, sides, observer, stop);
  if (record && result.rounds < setup.rounds) record(protocol::observer::encode_game_aborted());
  return result;
}

BattleResult battle_command(const Options& options, const std::atomic<bool>& stop) {
  const LineUp line_up = find_line_up(options.bots, options);
  std::vector<remote::Entrant> entrants;
  if (options.official) entrants = map_to_vector(line_up, as_entrant);

  std::optional<Recording> recording;
  Narrator::Listener record;
  if (options.record) {
    record = [&file = recording.emplace(*options.record)](std::string_view message) {
      file.write(message);
    };
  }
  BattleResult result = options.official
                            ? remote::run_official_battle(options.setup, entrants, record, stop)
                            : battle_in_arena(options.setup, line_up, record, stop);
  if (recording) recording->close();
  return result;
}

Names armed_built_ins() {
  Names names;
  for (const sparring::Entry& entry : sparring::roster()) {
    if (entry.recipe.gun.aim) names.emplace_back(entry.name);
  }
  return names;
}

/// The candidates and opponents of a gauntlet or comparison, and the battles between them.
class Tournament {
 public:
  Tournament(const Options& options, const std::atomic<bool>& stop)
      : options_(options),
        stop_(stop),
        candidates_(find_all(options.bots, options.game)),
        opponents_(
            find_all(options.against.empty() ? armed_built_ins() : options.against, options.game)),
        plan_{opponents_.size(), options.game.usual_sides - 1, options.battles, options.setup.seed,
              options.threads},
        progress_(seat_opponents(plan_).size() * candidates_.size() *
                      static_cast<std::size_t>(options.battles),
                  "battles") {
    // Better now than after an hour of battles.
    if (options.official) std::ranges::for_each(opponents_, as_entrant);
  }

  GauntletReport gauntlet() {
    return {candidates_[0].name, opponent_names(), run_gauntlet(plan_, referee())};
  }

  ComparisonReport compare() {
    return {candidates_[0].name, candidates_[1].name, opponent_names(),
            run_comparison(plan_, referee())};
  }

 private:
  [[nodiscard]] Names opponent_names() const { return map_to_vector(opponents_, &Contender::name); }
  Referee referee() { return std::bind_front(&Tournament::play, this); }

  std::optional<BattleResult> play(std::size_t candidate, std::span<const std::size_t> opponents,
                                   std::uint64_t seed) {
    LineUp line_up{candidates_[candidate]};
    for (const std::size_t opponent : opponents) line_up.push_back(opponents_[opponent]);
    Setup setup = options_.setup;
    setup.seed = seed;
    check_line_up(line_up, options_.game, setup.field);

    BattleResult result;
    if (options_.official) {
      result = remote::run_official_battle(setup, map_to_vector(line_up, as_entrant), {}, stop_);
    } else {
      std::vector<Side> sides = make_sides(line_up, setup, stop_);
      result = run_battle(setup, sides, {}, stop_);
    }
    if (result.rounds < setup.rounds) return std::nullopt;
    progress_.advance();
    return result;
  }

  const Options& options_;
  const std::atomic<bool>& stop_;
  LineUp candidates_;
  LineUp opponents_;
  Plan plan_;
  Progress progress_;
};

Benchmark bench_command(const Options& options, const std::atomic<bool>& stop) {
  const std::string bot = options.bots.empty() ? "epicycle" : options.bots.front();
  Names names(options.against.empty() ? options.game.usual_sides : 1, bot);
  names.insert(names.end(), options.against.begin(), options.against.end());
  return run_benchmark(options.setup, find_line_up(names, options), stop);
}

}  // namespace

Report run_command(const Options& options, const std::atomic<bool>& stop) {
  switch (options.command) {
    case Command::battle:
      return battle_command(options, stop);
    case Command::gauntlet:
      return Tournament(options, stop).gauntlet();
    case Command::compare:
      return Tournament(options, stop).compare();
    case Command::bench:
      return bench_command(options, stop);
    case Command::report:
      return write_page(options.recording, options.output);
    case Command::list:
      break;
  }
  return sparring::roster();
}

}  // namespace epicycle::arena

// Implements `epicycle::fight`, with which other authors test their bots against the sparring bots.
#include "epicycle/fight.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <tuple>

#include "api/game/orders.hpp"
#include "api/protocol/faults.hpp"
#include "api/protocol/text.hpp"
#include "arena/simulator/battle.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/setup.hpp"
#include "arena/simulator/simulator.hpp"
#include "arena/sparring/roster.hpp"

namespace epicycle {
namespace {

// These are the official server's limits on the width and height of the field.
constexpr double shortest_side = 400;
constexpr double longest_side = 5000;

/// Wraps the caller's bot for a battle, and does what the client would do for it: it checks each
/// intent, collects the console text, and honours a request to leave.
class CallersBot final : public Bot {
 public:
  CallersBot(Bot& bot, FightResult& result) : bot_(bot), result_(result) {}

  void start_game(const Game& game) override { bot_.start_game(game_ = game); }

  Intent play(const Tick& tick) override {
    // As on a server, the tank of a bot that has left goes on with its last orders.
    if (has_left()) return orders_;
    Intent intent = bot_.play(tick);
    if (const protocol::Faults faults = protocol::mend(intent, game_); !faults.empty()) {
      throw std::invalid_argument(fmt::format("In round {}, turn {} of bot {}, {}.", tick.round,
                                              tick.turn, game_.my_id, faults.front().text()));
    }
    result_.std_out += intent.std_out;
    result_.std_err += intent.std_err;
    orders_ = orders_of(intent);
    return intent;
  }

  void on_spare_time() override {
    if (!has_left()) bot_.on_spare_time();
  }
  void on_round_started(const notice::RoundStarted& started) override {
    orders_ = {};
    if (!has_left()) bot_.on_round_started(started);
  }
  void on_round_ended(const notice::RoundEnded& ended) override {
    if (!has_left()) bot_.on_round_ended(ended);
  }
  void on_game_ended(const notice::GameEnded& ended) override {
    if (has_left()) return;
    bot_.on_game_ended(ended);
    std::ignore = bot_.take_request_to_leave();
  }

 private:
  bool has_left() {
    if (!has_left_ && bot_.take_request_to_leave()) {
      has_left_ = true;
      bot_.on_game_aborted({});
      std::ignore = bot_.take_request_to_leave();
    }
    return has_left_;
  }

  Bot& bot_;
  FightResult& result_;
  Game game_;
  Intent orders_;
  bool has_left_ = false;
};

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

void check(const std::vector<TeamMember>& team, std::size_t opponents,
           const FightOptions& options) {
  require(!team.empty(), "A fight needs a bot of yours.");
  require(opponents > 0, "A fight needs an opponent.");
  for (const TeamMember& member : team) {
    const auto is_same = [&](const TeamMember& other) { return &other.bot == &member.bot; };
    require(std::ranges::count_if(team, is_same) == 1,
            "Each member of a team must be an object of its own.");
  }
  require(options.rounds > 0, fmt::format("A fight cannot have {} rounds.", options.rounds));
  require(options.opponent_team_size > 0,
          fmt::format("A team cannot have {} members.", options.opponent_team_size));
  require(
      arena::find_server(options.server).has_value(),
      fmt::format(R"(There are no rules for server "{}"; there are: {}.)",
                  protocol::printable(options.server), fmt::join(arena::server_versions(), ", ")));
  for (const double side : {options.field.width, options.field.height}) {
    require(side >= shortest_side && side <= longest_side,
            fmt::format("A side of the field is from {} to {}, not {}.", shortest_side,
                        longest_side, side));
  }
  const std::size_t bots =
      team.size() + opponents * static_cast<std::size_t>(options.opponent_team_size);
  require(bots <= arena::capacity(options.field),
          fmt::format("This field holds {} bots, not {}.", arena::capacity(options.field), bots));
}

// Makes the side of a sparring bot, with the same seeds that `epicycle-arena battle` would give it.
arena::Side built_in_side(const std::string& name, std::size_t place, const FightOptions& options) {
  const arena::sparring::Entry* entry = arena::sparring::find(name);
  if (entry == nullptr) {
    throw std::invalid_argument(fmt::format(R"(There is no built-in bot "{}"; there are: {}.)",
                                            protocol::printable(name),
                                            fmt::join(built_in_bots(), ", ")));
  }
  arena::Side side;
  for (int copy = 0; copy < options.opponent_team_size; ++copy) {
    const std::uint64_t seed = arena::derive_seed(arena::derive_seed(options.seed, place),
                                                  static_cast<std::uint64_t>(copy));
    side.members.push_back(
        {.player = arena::make_player(arena::sparring::make_bot(entry->recipe, seed))});
  }
  return side;
}

}  // namespace

FightResult fight(Bot& bot, const std::vector<std::string>& opponents,
                  const FightOptions& options) {
  return fight(std::vector{TeamMember{bot}}, opponents, options);
}

FightResult fight(const std::vector<TeamMember>& team, const std::vector<std::string>& opponents,
                  const FightOptions& options) {
  check(team, opponents.size(), options);
  FightResult result;
  std::vector<arena::Side> sides(1);
  for (const auto& [bot, is_droid] : team) {
    sides.front().members.push_back(
        {.is_droid = is_droid,
         .player = arena::make_player(std::make_unique<CallersBot>(bot, result))});
  }
  for (const std::string& name : opponents) {
    sides.push_back(built_in_side(name, sides.size(), options));
  }
  const bool is_duel = team.size() == 1 && opponents.size() == 1 && options.opponent_team_size == 1;
  const arena::BattleResult battle =
      arena::run_battle({.game_type = is_duel ? "1v1" : "classic",
                         .field = options.field,
                         .rounds = options.rounds,
                         .server = arena::find_server(options.server).value(),
                         .seed = options.seed},
                        sides);
  result.share = arena::share(battle, 0);
  result.ours = arena::reported_results(battle.sides.front().score);
  for (std::size_t side = 1; side < sides.size(); ++side) {
    result.opponents.push_back(arena::reported_results(battle.sides[side].score));
  }
  return result;
}

std::vector<std::string> built_in_bots() {
  std::vector<std::string> names;
  for (const arena::sparring::Entry& entry : arena::sparring::roster()) {
    names.emplace_back(entry.name);
  }
  return names;
}

}  // namespace epicycle

#include "arena/conformance/replay.hpp"

#include <algorithm>
#include <utility>

#include "api/protocol/codec.hpp"
#include "arena/conformance/likeness.hpp"
#include "arena/recording/observer_feed.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/simulator.hpp"

namespace epicycle::arena {
namespace {

std::string describe(const Address& address) {
  return address.type + " to " + std::to_string(address.receiver) + " in round " +
         std::to_string(address.round) + ", turn " + std::to_string(address.turn);
}

class Replay {
 public:
  explicit Replay(Capture capture) : capture_(std::move(capture)), world_{capture_.setup} {
    // The observer's ticks list the bots in the order in which the server handles them.
    std::map<int, int> sides;
    for (const json& state : capture_.observed_tick(1, 1)->at("botStates")) {
      const auto& bot = *std::ranges::find(capture_.participants, state["id"].get<int>(),
                                           &protocol::observer::Participant::id);
      participants_.push_back(bot);
      Tank& tank = world_.tanks.emplace_back();
      tank.id = bot.id;
      tank.side =
          sides.emplace(bot.team_id != 0 ? bot.team_id : -bot.id, sides.size()).first->second;
      tank.tick.self.is_droid = bot.is_droid;
    }
  }

  std::optional<std::string> run() {
    const ObserverFeed feed(participants_,
                            [this](std::string_view text) { check(text, the_observer); });
    while (!mismatch_ && capture_.observed_tick(world_.round + 1, 1) != nullptr) {
      start_round(world_, recorded_starts());
      while (!mismatch_ && !world_.round_over) {
        const json* recorded = capture_.observed_tick(world_.round, world_.turn + 1);
        for (Tank& tank : world_.tanks) give_orders(tank, recorded);
        play_turn(world_);
        if (recorded == nullptr && !world_.round_over) continue;
        feed(world_);
        for (const Tank& tank : world_.tanks) tell_bot(tank);
      }
    }
    if (mismatch_ || capture_.messages.empty()) return mismatch_;
    return "the arena never sent " + describe(capture_.messages.begin()->first);
  }

 private:
  [[nodiscard]] std::vector<Motion> recorded_starts() const {
    const json& states = capture_.observed_tick(world_.round + 1, 1)->at("botStates");
    std::vector<Motion> starts(states.size());
    for (const json& state : states) {
      const auto place = std::ranges::find(world_.tanks, state["id"].get<int>(), &Tank::id);
      starts.at(static_cast<std::size_t>(place - world_.tanks.begin())) = {{state["x"], state["y"]},
                                                                           state["direction"]};
    }
    return starts;
  }

  /// Gives a tank its captured intent. A bot that sent none repeats its last intent, without the
  /// team messages.
  void give_orders(Tank& tank, const json* next_tick) const {
    tank.intent.messages.clear();
    const auto intent = capture_.intents.find({world_.round, world_.turn, tank.id});
    if (intent != capture_.intents.end()) tank.intent = intent->second;

    std::vector<Scan>& scans = tank.tick.events.scans;
    if (next_tick == nullptr || scans.size() < 2) return;
    for (const json& event : next_tick->at("events")) {
      if (event["type"] != "BulletFiredEvent" || event["bullet"]["ownerId"] != tank.id) continue;
      const Vec2 shot = unit_vector(event["bullet"]["direction"]);
      scans = {std::ranges::min(scans, {}, [&](const Scan& scan) {
        return std::abs(cross(shot, scan.position - tank.tick.self.position));
      })};
    }
  }

  void tell_bot(const Tank& tank) {
    if (tank.in_play) check(protocol::encode(tank.tick, tank.id), tank.id);
    if (!world_.round_over) return;
    const protocol::Results results = reported_results(tank.score);
    check(protocol::encode(protocol::RoundEnded{world_.round, world_.turn, results}), tank.id);
    if (world_.round < world_.setup.rounds) return;
    check(protocol::encode(protocol::GameEnded{world_.round, results}), tank.id);
  }

  void check(std::string_view text, BotId receiver) {
    const json ours = json::parse(text);
    const Address address = address_of(ours, receiver);
    if (mismatch_ || address.type == "RoundStartedEvent") return;
    auto recorded = capture_.messages.extract(address);
    if (recorded.empty()) {
      mismatch_ = "the server never sent " + describe(address);
      return;
    }
    // The server tells a bot the rank that it had after round 1, all game long.
    if (receiver != the_observer && ours.contains("results")) {
      recorded.mapped()["results"].erase("rank");
    }
    if (const auto difference = find_difference(recorded.mapped(), ours)) {
      mismatch_ = describe(address) + ": " + *difference;
    }
  }

  /// The capture, from which each message is removed once it has been matched.
  Capture capture_;
  World world_;
  std::vector<protocol::observer::Participant> participants_;
  std::optional<std::string> mismatch_;
};

}  // namespace

std::optional<std::string> first_mismatch(Capture capture) {
  if (capture.observed_tick(1, 1) == nullptr) return "the capture has no observer's first tick";
  return Replay(std::move(capture)).run();
}

}  // namespace epicycle::arena

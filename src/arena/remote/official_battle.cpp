#include <algorithm>
#include <list>
#include <map>
#include <stdexcept>

#include <fmt/core.h>

#include "arena/battle.hpp"
#include "arena/remote/official_server.hpp"
#include "arena/remote/remote.hpp"

namespace epicycle::arena::remote {
namespace {

namespace controller = protocol::controller;

/// Results list bots and teams by id, so those of teams are kept clear of the bots'.
constexpr int first_team_id = 1000;

Score score_of(const protocol::Results& results) {
  Score score{.first_places = results.first_places,
              .second_places = results.second_places,
              .third_places = results.third_places,
              .rank = results.rank};
  score.bullet_damage = results.bullet_damage;
  score.bullet_kill_bonus = results.bullet_kill_bonus;
  score.ram_damage = results.ram_damage;
  score.ram_kill_bonus = results.ram_kill_bonus;
  score.survival = results.survival;
  score.last_survivor_bonus = results.last_survivor_bonus;
  return score;
}

class OfficialBattle {
 public:
  OfficialBattle(const Setup& setup, const std::atomic<bool>& stop)
      : setup_(setup), stop_(stop), server_(setup.game_type) {}

  /// Bots join one at a time, which tells them apart even when they have the same name.
  void enter(const Entrant& entrant) {
    const std::size_t side = result_.sides.size();
    const int team_id = first_team_id + static_cast<int>(side);
    result_.sides.push_back({entrant.name});
    side_of_id_[team_id] = side;
    for (std::size_t member = 0; member < entrant.members.size() && !stop_; ++member) {
      bots_.emplace_back(entrant.members[member].name,
                         boot_command(entrant, member, team_id, server_.url()));
      wait_for_newest_bot();
      for (const auto& bot : server_.bots()) side_of_session_.try_emplace(bot.session_id, side);
    }
  }

  BattleResult play(const MessageSink& record) {
    if (stop_) return result_;
    server_.send(
        controller::encode_start(game_for(World{.setup = setup_}, Tank{}), server_.bots()));
    auto last_heard = Clock::now();
    while (!stop_ && !over_) {
      if (const auto heard = listen()) {
        last_heard = Clock::now();
        std::visit([this](const auto& message) { this->take(message); }, heard->message);
        const bool is_list = std::holds_alternative<controller::BotList>(heard->message);
        if (record && !is_list) record(heard->text);
      } else if (Clock::now() > last_heard + 2 * join_timeout) {
        throw std::runtime_error("the official server has fallen silent");
      }
    }
    return result_;
  }

 private:
  std::optional<OfficialServer::Heard> listen() {
    auto heard = server_.listen();
    for (NamedProcess& bot : bots_) bot.check();
    return heard;
  }

  void wait_for_newest_bot() {
    const auto deadline = Clock::now() + join_timeout;
    while (server_.bots().size() < bots_.size() && !stop_) {
      if (Clock::now() > deadline) {
        bots_.back().fail(fmt::format("hangs: it did not join in {} s", join_timeout.count()));
      }
      listen();
    }
  }

  void take(const controller::GameStarted& started) {
    if (started.participants.size() < bots_.size()) {
      throw std::runtime_error("the official server left out a bot that did not get ready");
    }
    for (const auto& bot : started.participants) {
      side_of_id_[bot.id] = side_of_session_.at(bot.session_id);
      if (setup_.drawings) server_.send(controller::encode_debugging(bot.id));
    }
  }

  void take(const controller::RoundEnded& ended) {
    ++result_.rounds;
    result_.turns += ended.turn;
    update_scores(ended.standings);
  }

  void take(const controller::GameEnded& ended) {
    update_scores(ended.standings);
    over_ = true;
  }

  static void take(const protocol::GameAborted& /*aborted*/) {
    throw std::runtime_error("the official server aborted the game: its bots did not get ready");
  }

  static void take(const auto& /*other*/) {}

  void update_scores(const std::vector<controller::Standing>& standings) {
    for (const auto& [id, results] : standings) {
      result_.sides[side_of_id_.at(id)].score = score_of(results);
    }
  }

  const Setup& setup_;
  const std::atomic<bool>& stop_;
  OfficialServer server_;
  std::list<NamedProcess> bots_;
  std::map<std::string, std::size_t> side_of_session_;
  std::map<int, std::size_t> side_of_id_;
  BattleResult result_;
  bool over_ = false;
};

}  // namespace

BattleResult run_official_battle(const Setup& setup, std::span<const Entrant> entrants,
                                 const MessageSink& record, const std::atomic<bool>& stop) {
  OfficialBattle battle(setup, stop);
  for (const Entrant& entrant : entrants) battle.enter(entrant);
  return battle.play(record);
}

}  // namespace epicycle::arena::remote

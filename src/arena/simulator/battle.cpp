#include "arena/simulator/battle.hpp"

#include <utility>
#include <vector>

#include "api/game/random.hpp"
#include "arena/simulator/gun_scorer.hpp"
#include "arena/simulator/play_scorer.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/simulator.hpp"

namespace epicycle::arena {
namespace {

/// A player whose bot runs in this process, on the battle's own thread.
class LocalPlayer final : public Player {
 public:
  LocalPlayer(std::unique_ptr<Bot> bot, std::optional<Colors> colors)
      : bot_(std::move(bot)), colors_(std::move(colors)) {}

  void start_game(const Game& game) override {
    rounds_ = game.rounds;
    bot_->start_game(game);
  }
  void start_round(int round) override { bot_->on_round_started({round}); }
  void send(const Tick& tick) override {
    intent_ = bot_->play(tick);
    if (intent_.colors) colors_ = intent_.colors;
  }
  void end_round(int round, int turn, const Score& score) override {
    bot_->on_round_ended({round, turn, reported_results(score)});
  }
  void end_game(int rounds, const Score& score) override {
    if (rounds < rounds_) return bot_->on_game_aborted({});
    bot_->on_game_ended({rounds, reported_results(score)});
  }
  Intent receive() override { return std::move(intent_); }
  void spare_time() override { bot_->on_spare_time(); }
  [[nodiscard]] const Colors* colors() const override { return colors_ ? &*colors_ : nullptr; }
  [[nodiscard]] const ShotNote* last_shot() const override {
    return note_taker_ != nullptr ? note_taker_->last_shot() : nullptr;
  }

 private:
  std::unique_ptr<Bot> bot_;
  const NoteTaker* note_taker_ = dynamic_cast<const NoteTaker*>(bot_.get());
  std::optional<Colors> colors_;
  Intent intent_;
  int rounds_ = 0;
};

/// A battle in progress: the world, and the player that controls each of its tanks.
class Battle {
 public:
  Battle(const Setup& setup, std::span<Side> sides)
      : world_{.setup = setup},
        random_(setup.seed),
        gun_scorer_(sides.size()),
        play_scorer_(sides.size()) {
    for (std::size_t side = 0; side < sides.size(); ++side) {
      for (const Member& member : sides[side].members) {
        players_.push_back(member.player.get());
        Tank& tank = world_.tanks.emplace_back();
        tank.id = static_cast<BotId>(players_.size());
        tank.side = static_cast<int>(side);
        tank.tick.self.is_droid = member.is_droid;
      }
    }
  }

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const GunTable& guns(std::size_t side) const { return gun_scorer_.table(side); }
  [[nodiscard]] const PlayTally& play(std::size_t side) const { return play_scorer_.tally(side); }

  void for_each_player(auto visit) {
    for (std::size_t i = 0; i < players_.size(); ++i) visit(*players_[i], world_.tanks[i]);
  }

  /// Plays the next round, and returns false if `stop` was set before it ended.
  bool play_round(const Observer& observer, const std::atomic<bool>& stop) {
    start_round(world_, random_starts(world_.setup.field, players_.size(), random_));
    for (Player* player : players_) player->start_round(world_.round);
    while (!stop.load(std::memory_order_relaxed)) {
      play_turn(world_);
      for_each_player([](Player& player, Tank& tank) {
        if (tank.in_play) player.send(tank.tick);
        tank.note = tank.tick.events.shots.empty() ? nullptr : player.last_shot();
      });
      gun_scorer_.observe(world_);
      if (world_.setup.tallies_play) play_scorer_.observe(world_);
      if (observer) observer(world_);
      if (world_.round_over) {
        for_each_player([this](Player& player, const Tank& tank) {
          player.end_round(world_.round, world_.turn, tank.score);
        });
        return true;
      }
      for_each_player([](Player& player, const Tank& tank) {
        if (tank.alive()) player.await();
      });
      for_each_player([](Player& player, Tank& tank) {
        if (tank.alive()) tank.intent = player.receive();
      });
      for_each_player([](Player& player, const Tank& tank) {
        if (tank.alive()) player.spare_time();
      });
    }
    return false;
  }

 private:
  World world_;
  Random random_;
  GunScorer gun_scorer_;
  PlayScorer play_scorer_;
  std::vector<Player*> players_;
};

}  // namespace

Game game_for(const World& world, const Tank& tank) {
  const Setup& setup = world.setup;
  Game game{.my_id = tank.id,
            .type = setup.game_type,
            .field = setup.field,
            .rounds = setup.rounds,
            .gun_cooling_rate = setup.gun_cooling_rate,
            .max_inactivity_turns = setup.max_inactivity_turns,
            .turn_timeout_us = setup.turn_timeout_us,
            .behavior_version = static_cast<int>(setup.server.scoring)};
  for (const Tank& other : world.tanks) {
    if (other.side == tank.side && other.id != tank.id) game.teammates.push_back(other.id);
  }
  return game;
}

std::unique_ptr<Player> make_player(std::unique_ptr<Bot> bot, std::optional<Colors> colors) {
  return std::make_unique<LocalPlayer>(std::move(bot), std::move(colors));
}

BattleResult run_battle(const Setup& setup, std::span<Side> sides, const Observer& observer,
                        const std::atomic<bool>& stop) {
  Battle battle(setup, sides);
  bool is_full = true;
  battle.for_each_player([&](Player& player, const Tank& tank) {
    player.start_game(game_for(battle.world(), tank));
    is_full = is_full && !player.status().failed_to_start;
  });

  BattleResult result;
  while (is_full && result.rounds < setup.rounds && battle.play_round(observer, stop)) {
    ++result.rounds;
    result.turns += battle.world().turn;
  }
  for (const Side& side : sides) result.sides.push_back({side.name});
  battle.for_each_player([&](Player& player, const Tank& tank) {
    player.end_game(result.rounds, tank.score);
    const auto side = static_cast<std::size_t>(tank.side);
    if (result.rounds > 0) result.sides[side].score = battle.world().side_scores[side];
    result.sides[side].status += player.status();
    if (setup.tallies_play) result.sides[side].play = battle.play(side);
    if (!battle.guns(side).empty()) result.guns[sides[side].name] = battle.guns(side);
  });
  return result;
}

}  // namespace epicycle::arena

#include "api/client/game_log.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

namespace epicycle::client {

GameLog::GameLog(const Game& game) : game_(game) {
  spdlog::info("Game started: {}, {} rounds, arena {}x{}", game.type, game.rounds, game.field.width,
               game.field.height);
}

void GameLog::record(const Tick& tick) {
  shots_ += static_cast<int>(tick.events.shots.size());
  for (const BulletHit& hit : tick.events.hits) {
    const bool on_teammate = std::ranges::count(game_.teammates, hit.victim) > 0;
    if (hit.bullet.owner == game_.my_id && !on_teammate) ++hits_;
  }
}

void GameLog::record(const protocol::SkippedTurn& skipped) {
  ++skipped_turns_;
  spdlog::debug("Skipped turn {}", skipped.turn);
}

void GameLog::record(const protocol::RoundEnded& ended) const {
  spdlog::info("Round {} of {} ended after {} turns: rank {}, score {}", ended.round, game_.rounds,
               ended.turn, ended.results.rank, ended.results.total);
}

void GameLog::record(const protocol::GameEnded& ended) const {
  spdlog::info("Game over: rank {}, score {}, hit rate {:.1f}% ({} of {}), skipped turns {}",
               ended.results.rank, ended.results.total, 100.0 * hits_ / std::max(shots_, 1), hits_,
               shots_, skipped_turns_);
}

}  // namespace epicycle::client

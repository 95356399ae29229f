#include "api/client/round_notices.hpp"

#include <utility>

namespace epicycle::client {

void RoundNotices::before_play(Bot& bot, const Tick& tick) {
  const TickTime now{tick.round, tick.turn};
  if (now.is_just_before(newest_)) return;
  if (pending_end_ && pending_end_->round != now.round) flush(bot);
  if (std::exchange(newest_, now).round != now.round) bot.on_round_started({now.round});
  has_had_last_tick_ = ends_round(tick);
}

void RoundNotices::after_play(Bot& bot, const Tick& tick) {
  if (pending_end_ && pending_end_->round == tick.round &&
      (ends_round(tick) || pending_end_->turn == tick.turn)) {
    flush(bot);
  }
}

void RoundNotices::take(Bot& bot, const notice::RoundEnded& ended) {
  flush(bot);
  pending_end_ = ended;
  if (has_had_last_tick_ || !newest_.is_just_before({ended.round, ended.turn})) flush(bot);
}

void RoundNotices::finish(Bot& bot, const notice::GameEnded& ended) {
  if (!pending_end_ && last_ended_round_ != newest_.round) {
    pending_end_ = {newest_.round, newest_.turn, ended.results};
  }
  flush(bot);
}

void RoundNotices::flush(Bot& bot) {
  if (const auto ended = std::exchange(pending_end_, std::nullopt)) {
    last_ended_round_ = ended->round;
    bot.on_round_ended(*ended);
  }
}

}  // namespace epicycle::client

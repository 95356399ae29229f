// An intent carries no turn number, so one too many would put all later ones a turn late. The
// official APIs do send such strays. They answer a round's last tick unless the round's end
// overtakes it, the thread of one round can live on into the next, and an event handler that blocks
// can answer a tick twice. Most of this file keeps the count right in spite of that.
#include "arena/remote/lockstep.hpp"

#include <algorithm>

#include "arena/remote/remote.hpp"
#include "arena/wire_results.hpp"
#include "protocol/codec.hpp"

namespace epicycle::arena::remote {
namespace {

constexpr std::chrono::seconds answer_timeout{10};
/// For an answer that we expect, but can do without.
constexpr std::chrono::milliseconds grace{250};
/// Listening for strays on one turn in this many costs a few percent of a battle's time.
constexpr int turns_between_checks = 64;

}  // namespace

void RemotePlayer::start_game(const Game& game) {
  id_ = game.my_id;
  guest_->socket().send(protocol::encode(game));
  guest_->expect<protocol::BotReady>("BotReady", join_timeout);
}

void RemotePlayer::start_round(int round) {
  // The pong shows that the bot has read the last round's end, and the pause lets its thread for
  // that round finish: one that finds a new round running would play on in it.
  if (round > 1) guest_->socket().ping(grace);
  newest_intent(2 * usual_reply_);
  guest_->socket().send(protocol::encode(protocol::RoundStarted{round}));
}

void RemotePlayer::send(const Tick& tick) {
  // What came before the tick cannot be its answer.
  newest_intent({});
  turn_ = tick.turn;
  knows_it_died_ = std::ranges::count(tick.events.deaths, id_) > 0;
  const std::string text = protocol::encode(tick, id_);
  sent_at_ = Clock::now();
  guest_->socket().send(text);
}

Intent RemotePlayer::receive() {
  Intent intent = guest_->expect<Intent>("answer to a tick", answer_timeout);
  last_reply_ = guest_->heard_at() - sent_at_;
  usual_reply_ += (std::min<Clock::duration>(last_reply_, grace) - usual_reply_) / 16;
  // A bot that is a turn behind still has this tick before it, and will soon answer again.
  const bool check = turn_ <= 2 || turn_ % turns_between_checks == 0;
  if (!check) return intent;
  return newest_intent(2 * usual_reply_).value_or(intent);
}

void RemotePlayer::end_round(int round, int turn, const Score& score) {
  // The official APIs fall silent on word of their own death. Bots that never answer a last
  // tick, as ours, show that in the first round and are not waited for again.
  if (!knows_it_died_) {
    const Clock::duration timeout = answers_last_ticks_ ? grace : 2 * usual_reply_;
    answers_last_ticks_ = guest_->receive<Intent>(timeout).has_value();
  }
  guest_->socket().send(protocol::encode(protocol::RoundEnded{round, turn, wire_results(score)}));
}

void RemotePlayer::end_game(int rounds, const Score& score) {
  guest_->socket().send(protocol::encode(protocol::GameEnded{rounds, wire_results(score)}));
  guest_->socket().close();
}

std::optional<Intent> RemotePlayer::newest_intent(Clock::duration pause) {
  const auto deadline = Clock::now() + pause;
  std::optional<Intent> newest;
  while (auto intent = guest_->receive<Intent>(deadline - Clock::now())) {
    newest = std::move(intent);
    if (Clock::now() > deadline + grace) break;  // It sends without end.
  }
  return newest;
}

Side start_side(const Entrant& entrant, Scoring scoring, const std::atomic<bool>& stop) {
  std::vector<std::unique_ptr<Guest>> guests;
  guests.reserve(entrant.members.size());
  for (std::size_t member = 0; member < entrant.members.size(); ++member) {
    guests.push_back(std::make_unique<Guest>(entrant, member, stop));
  }
  Side side{entrant.name, entrant.version};
  for (auto& guest : guests) {
    const Identity bot = guest->join(scoring);
    side.seats.push_back(
        {bot.name, bot.version, bot.is_droid, std::make_unique<RemotePlayer>(std::move(guest))});
  }
  return side;
}

}  // namespace epicycle::arena::remote

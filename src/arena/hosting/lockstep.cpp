// An intent carries no turn number, so one too many would put all later ones a turn late. The
// official APIs do send such strays. They answer a round's last tick unless the round's end
// overtakes it, and the thread of one round can live on into the next. After an event handler has
// blocked, they send stale orders and then the real ones, which the server merges. Most of this
// file keeps the count right in spite of that.
#include "arena/hosting/lockstep.hpp"

#include <algorithm>
#include <utility>

#include "api/protocol/faults.hpp"
#include "api/protocol/text.hpp"
#include "arena/hosting/remote.hpp"
#include "arena/simulator/wire_results.hpp"
#include "bot/config/colors.hpp"

#include "api/protocol/bot_folder.hpp"

namespace epicycle::arena::remote {
namespace {

/// For an answer that we expect, but can do without.
constexpr std::chrono::milliseconds grace{250};
/// For a bot that shows that it is busy, by leaving a ping unread.
constexpr std::chrono::seconds longest_think{5};
/// Listening for strays on one turn in this many costs a few percent of a battle's time.
constexpr int turns_between_checks = 64;

/// Why a server that polices team messages would close the socket; empty if it would not.
std::string breach_of(const Game& game, std::vector<TeamMessage> messages) {
  const protocol::Faults faults = protocol::mend(messages, game);
  return faults.empty() ? "" : std::string(faults.front().kind);
}

}  // namespace

RemotePlayer::RemotePlayer(std::unique_ptr<Guest> guest, const Setup& setup,
                           std::vector<std::string> team)
    : guest_(std::move(guest)),
      server_(setup.server),
      team_(std::move(team)),
      pace_(std::chrono::microseconds(setup.turn_timeout_us)) {}

void RemotePlayer::start_game(const Game& game) {
  game_ = game;
  // A side's bots are numbered in a row.
  BotId id = game.teammates.empty() ? game.my_id : std::min(game.my_id, game.teammates.front());
  for (const std::string& name : team_) {
    if (server_.names_bots) game_.names.push_back({id++, name});
  }
  guest_->invite(protocol::encode(game_));
  guest_->socket().ping(grace);
}

void RemotePlayer::start_round(int round) {
  // The pong shows that the bot has read the last round's end, and the pause lets its thread for
  // that round finish: one that finds a new round running would play on in it.
  let_catch_up(grace);
  take_surplus(is_never_silent_ ? Clock::duration{} : pace_.pause());
  orders_ = {};
  has_missed_ = false;
  pace_.start_round();
  guest_->socket().send(protocol::encode(protocol::RoundStarted{round}));
}

void RemotePlayer::send(const Tick& tick) {
  // What came before the tick cannot be its answer.
  take_surplus({});
  is_awaited_ = false;
  if (std::exchange(has_missed_, false) && tick.self.energy >= 0) {
    ++skipped_turns_;
    guest_->socket().send(protocol::encode(protocol::SkippedTurn{turn_}));
  }
  turn_ = tick.turn;
  knows_it_died_ = std::ranges::count(tick.events.deaths, game_.my_id) > 0;
  const std::string text = protocol::encode(tick, game_.my_id);
  sent_at_ = Clock::now();
  guest_->socket().send(text);
}

void RemotePlayer::await() {
  if (std::exchange(is_awaited_, true)) return;
  if (await_answer()) {
    const bool is_due = turn_ <= 2 || turn_ % turns_between_checks == 0 || watchful_turns_ > 0;
    if (is_due && !is_never_silent_) check_for_backlog();
  } else if (!guest_->is_over()) {
    has_missed_ = true;
    pace_.note_miss();
    // The answer may yet come, and pass for that to the next tick.
    watchful_turns_ = std::max(watchful_turns_, 1);
  }
}

Intent RemotePlayer::receive() {
  await();
  // The server merges what has come by the time that the last bot answers, and waits for no more.
  if (!has_missed_) take_surplus({});
  Intent intent = orders_;
  orders_.messages.clear();
  guest_->bot().process().console().hand_to(intent);
  return intent;
}

void RemotePlayer::end_round(int round, int turn, const Score& score) {
  // The official APIs fall silent on word of their own death. Bots that never answer a last
  // tick, as ours, show that in the first round and are not waited for again.
  if (!knows_it_died_) {
    answers_last_ticks_ = take_intent(Clock::now() + (answers_last_ticks_ ? grace : pace_.pause()));
  }
  guest_->socket().send(protocol::encode(protocol::RoundEnded{round, turn, wire_results(score)}));
}

void RemotePlayer::end_game(int rounds, const Score& score) {
  guest_->socket().send(protocol::encode(protocol::GameEnded{rounds, wire_results(score)}));
  guest_->socket().close();
}

Conduct RemotePlayer::conduct() const {
  return Conduct{.skipped_turns = skipped_turns_} += guest_->bot().conduct();
}

bool RemotePlayer::take_intent(Clock::time_point deadline, const Intent& earlier) {
  std::optional<Intent> sent = guest_->next_intent(deadline, earlier);
  if (!sent) return false;
  const std::string breach = server_.messages.are_policed ? breach_of(game_, sent->messages) : "";
  if (!breach.empty()) {
    constexpr int policy_violation = 1008;
    guest_->socket().close(policy_violation, breach);
    guest_->bot().fail("was disconnected: " + breach);
    return false;
  }
  for (const ColorKey& color : color_keys) {
    const std::string& paint = (*sent->colors).*color.part;
    if (protocol::is_hex_color(paint)) colors_.*color.part = paint;
  }
  orders_ = std::move(*sent);
  return true;
}

bool RemotePlayer::await_answer() {
  // If other bots have kept us, the answer may have been waiting for any length of time.
  const bool is_timed = Clock::now() - sent_at_ < pace_.pause();
  if (!is_timed && take_intent(Clock::now())) {
    last_reply_ = guest_->heard_at() - sent_at_;
    pace_.note_answer();
    return true;
  }
  if (!take_intent(sent_at_ + pace_.patience())) {
    let_catch_up(longest_think);
    if (!take_intent(Clock::now())) return false;
  }
  last_reply_ = guest_->heard_at() - sent_at_;
  pace_.note_reply(last_reply_);
  return true;
}

// A bot that is a turn behind still has this tick before it, and will soon answer again.
void RemotePlayer::check_for_backlog() {
  let_catch_up(grace);
  const int surplus = take_surplus(pace_.pause());
  const int turns_to_watch = surplus > 2 ? 4 * turns_between_checks : std::min(surplus, 1);
  watchful_turns_ = std::max(watchful_turns_ - 1, turns_to_watch);
}

int RemotePlayer::take_surplus(Clock::duration pause) {
  // No bot can fall further behind than this between two checks.
  constexpr int most = 4 * turns_between_checks;
  int count = 0;
  for (auto last = Clock::now(); take_intent(last + pause, orders_); last = guest_->heard_at()) {
    if (++count == most) {
      is_never_silent_ = true;
      break;
    }
    if (pause > Clock::duration{}) pace_.note_surplus(guest_->heard_at() - last);
  }
  return count;
}

void RemotePlayer::let_catch_up(Clock::duration timeout) {
  if (!guest_->is_over() && guest_->socket().has_answered_all_pings())
    guest_->socket().ping(timeout);
}

Side start_side(const Entrant& entrant, const Setup& setup, const Hosting& hosting) {
  std::vector<std::unique_ptr<Guest>> guests;
  guests.reserve(entrant.members.size());
  for (std::size_t member = 0; member < entrant.members.size(); ++member) {
    guests.push_back(std::make_unique<Guest>(entrant, member, hosting));
  }
  Side side{entrant.name, entrant.version};
  std::vector<std::string> team;
  for (const auto& guest : guests) {
    const Identity bot = guest->join(setup.server).value_or(Identity{});
    const auto namesakes = std::ranges::count(side.seats, bot.name, &Seat::name);
    side.seats.push_back({bot.name, bot.version, bot.is_droid});
    team.push_back(protocol::name_and_version(bot));
    if (namesakes > 0) team.back() += " (" + std::to_string(namesakes + 1) + ")";
  }
  for (std::size_t i = 0; i < guests.size(); ++i) {
    side.seats[i].player = std::make_unique<RemotePlayer>(std::move(guests[i]), setup, team);
  }
  return side;
}

}  // namespace epicycle::arena::remote

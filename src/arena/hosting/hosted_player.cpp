// An intent carries no turn number, so a single extra intent would make all later ones count a turn
// late. The official APIs do send extra intents. They answer a round's last tick unless the round's
// end reaches them first, and the thread of one round can run on into the next. After an event
// handler has blocked, they send stale orders and then the real ones, which the server merges. Most
// of this file keeps ticks and intents paired in spite of that.
#include "arena/hosting/hosted_player.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "api/protocol/bot_folder.hpp"
#include "api/protocol/faults.hpp"
#include "api/protocol/text.hpp"
#include "arena/simulator/score.hpp"

namespace epicycle::arena::hosting {
namespace {

/// How long we wait for an answer that we expect but can do without.
constexpr std::chrono::milliseconds grace{250};
/// How long we wait for a bot that is evidently still thinking, because it has not yet answered a
/// ping.
constexpr std::chrono::seconds longest_think{5};
/// We check for extra intents on one turn in this many, which costs a few percent of a battle's
/// time.
constexpr int turns_between_checks = 64;

/// Returns why a server that enforces the rules for team messages would disconnect their sender, or
/// an empty string if it would not.
std::string breach_of(const Game& game, std::vector<TeamMessage> messages) {
  const protocol::Faults faults = protocol::mend(messages, game);
  return faults.empty() ? "" : std::string(faults.front().kind);
}

}  // namespace

HostedPlayer::HostedPlayer(std::unique_ptr<BotConnection> connection, const Setup& setup,
                           std::vector<std::string> team)
    : connection_(std::move(connection)),
      server_(setup.server),
      team_(std::move(team)),
      wait_policy_(std::chrono::microseconds(setup.turn_timeout_us)) {}

void HostedPlayer::start_game(const Game& game) {
  game_ = game;
  // The bots of one side have consecutive ids.
  BotId id = game.teammates.empty() ? game.my_id : std::min(game.my_id, game.teammates.front());
  for (const std::string& name : team_) {
    if (server_.names_bots) game_.names.push_back({id++, name});
  }
  connection_->invite(protocol::encode(game_));
  connection_->socket().ping(grace);
}

void HostedPlayer::start_round(int round) {
  // The pong shows that the bot has read the last round's end. The quiet period then lets its
  // thread for that round finish, because a thread that finds a new round running would play on in
  // it.
  let_catch_up(grace);
  take_surplus(is_never_silent_ ? Clock::duration{} : wait_policy_.quiet_period());
  orders_ = {};
  has_missed_ = false;
  wait_policy_.start_round();
  connection_->bot().process().console().set_time({round, 0});
  connection_->socket().send(protocol::encode(protocol::RoundStarted{round}));
}

void HostedPlayer::send(const Tick& tick) {
  // An intent that arrived before this tick is sent cannot be the answer to it.
  take_surplus({});
  is_awaited_ = false;
  if (conduct_.departure.empty() && connection_->socket().has_closed())
    conduct_.departure = connection_->bot().process().with_exit_code("left the battle");
  conduct_.has_skipped = std::exchange(has_missed_, false) && tick.self.energy >= 0;
  if (conduct_.has_skipped) {
    ++skipped_turns_;
    connection_->socket().send(protocol::encode(protocol::SkippedTurn{turn_}));
  }
  turn_ = tick.turn;
  connection_->bot().process().console().set_time({tick.round, tick.turn});
  knows_it_died_ = std::ranges::count(tick.events.deaths, game_.my_id) > 0;
  const std::string text = protocol::encode(tick, game_.my_id);
  sent_at_ = Clock::now();
  connection_->socket().send(text);
}

void HostedPlayer::await() {
  if (std::exchange(is_awaited_, true)) return;
  if (await_answer()) {
    if (const auto pace = wait_policy_.slow_pace()) {
      connection_->bot().note_slow(std::chrono::duration<double, std::milli>(*pace).count());
    }
    const bool is_routine = turn_ <= 2 || turn_ % turns_between_checks == 0;
    const bool is_due =
        (is_routine && !connection_->sends_no_extra_intents()) || watchful_turns_ > 0;
    if (!is_due || is_never_silent_) return;
    let_catch_up(grace);
    caught_up_at_ = Clock::now();
    // A routine check is left to `receive`, so that the quiet periods of all bots overlap. A bot
    // under watch is checked now, so that the gaps between its intents are timed exactly.
    if (watchful_turns_ > 0) check_for_backlog();
  } else if (!connection_->is_over()) {
    has_missed_ = true;
    wait_policy_.note_miss();
    // The missing answer may still arrive, and be mistaken for the answer to the next tick.
    watchful_turns_ = std::max(watchful_turns_, 1);
  }
}

Intent HostedPlayer::receive() {
  await();
  if (caught_up_at_) check_for_backlog();
  // The server merges what has come by the time that the last bot answers, and waits for no more.
  if (!has_missed_) take_surplus({});
  Intent intent = orders_;
  orders_.messages.clear();
  connection_->bot().process().console().move_text_to(intent);
  return intent;
}

void HostedPlayer::end_round(int round, int turn, const Score& score) {
  // The official APIs do not answer a tick that reports their own death. Some bots, such as
  // Epicycle, never answer a round's last tick; they show that in the first round, and get only a
  // short wait afterwards.
  if (!knows_it_died_ && !connection_->sends_no_extra_intents()) {
    answers_last_ticks_ =
        take_answer(Clock::now() + (answers_last_ticks_ ? grace : wait_policy_.quiet_period()));
  }
  connection_->socket().send(
      protocol::encode(protocol::RoundEnded{round, turn, reported_results(score)}));
}

void HostedPlayer::end_game(int rounds, const Score& score) {
  connection_->socket().send(
      protocol::encode(protocol::GameEnded{rounds, reported_results(score)}));
  connection_->socket().close();
}

RunStatus HostedPlayer::status() const {
  RunStatus status = connection_->bot().status();
  status.skipped_turns = skipped_turns_;
  status.late_turns = wait_policy_.late_answers();
  status.late_ms = std::chrono::duration<double, std::milli>(wait_policy_.late_time()).count();
  // A bot that was slow only while it warmed up is not reported with the results.
  if (!wait_policy_.slow_pace()) status.slow_turn_ms = 0;
  return status;
}

bool HostedPlayer::take_intent(Clock::time_point deadline, const Intent& earlier) {
  std::optional<Intent> sent = connection_->next_intent(deadline, earlier);
  if (!sent) return false;
  const std::string breach = server_.messages.are_policed ? breach_of(game_, sent->messages) : "";
  if (!breach.empty()) {
    constexpr int policy_violation = 1008;
    connection_->socket().close(policy_violation, breach);
    conduct_.departure = "was disconnected: " + breach;
    connection_->bot().fail(conduct_.departure);
    return false;
  }
  for (const auto part : {&Colors::body, &Colors::turret, &Colors::gun, &Colors::radar,
                          &Colors::tracks, &Colors::bullet, &Colors::scan}) {
    const std::string& paint = (*sent->colors).*part;
    if (protocol::is_hex_color(paint)) colors_.*part = paint;
  }
  orders_ = std::move(*sent);
  return true;
}

bool HostedPlayer::take_answer(Clock::time_point deadline) {
  while (Clock::now() < sent_at_ + wait_policy_.polling_period() && !connection_->is_over()) {
    if (take_intent(Clock::now())) return true;
    std::this_thread::yield();
  }
  // A wake-up can be missed just as a tick can, so it is repeated at growing intervals.
  for (auto delay = wait_policy_.wake_up_delay();
       connection_->may_oversleep() && !connection_->is_over() && Clock::now() + delay < deadline;
       delay *= 2) {
    if (take_intent(Clock::now() + delay)) return true;
    connection_->wake_up();
  }
  return take_intent(deadline);
}

bool HostedPlayer::await_answer() {
  // If we were busy waiting for other bots, this answer may have arrived at any time since, so its
  // reply time is unknown.
  const bool is_timed = Clock::now() - sent_at_ < wait_policy_.quiet_period();
  if (!is_timed && take_intent(Clock::now())) {
    last_reply_ = connection_->heard_at() - sent_at_;
    wait_policy_.note_untimed_answer();
    return true;
  }
  if (!take_answer(sent_at_ + wait_policy_.answer_timeout())) {
    let_catch_up(longest_think);
    if (!take_intent(Clock::now())) return false;
  }
  last_reply_ = connection_->heard_at() - sent_at_;
  wait_policy_.note_timed_answer(last_reply_);
  return true;
}

// Checks whether the bot is a turn behind. If it is, it has yet to answer the current tick, so
// another intent soon arrives.
void HostedPlayer::check_for_backlog() {
  const int surplus = take_surplus(wait_policy_.quiet_period(), *std::exchange(caught_up_at_, {}));
  const int turns_to_watch = surplus > 2 ? 4 * turns_between_checks : std::min(surplus, 1);
  watchful_turns_ = std::max(watchful_turns_ - 1, turns_to_watch);
}

int HostedPlayer::take_surplus(Clock::duration quiet_period, Clock::time_point since) {
  // No bot can fall further behind than this between two checks.
  constexpr int most = 4 * turns_between_checks;
  int count = 0;
  for (auto last = since; take_intent(last + quiet_period, orders_);
       last = connection_->heard_at()) {
    if (++count == most) {
      is_never_silent_ = true;
      break;
    }
    // The gap is capped, because an intent may have lain unread while we waited for another bot.
    wait_policy_.note_surplus(std::min(connection_->heard_at() - last, quiet_period));
  }
  return count;
}

void HostedPlayer::let_catch_up(Clock::duration timeout) {
  if (!connection_->is_over() && connection_->socket().has_answered_all_pings())
    connection_->socket().ping(timeout);
}

Side start_side(const LaunchSpec& spec, const Setup& setup, const HostOptions& host_options) {
  std::vector<std::unique_ptr<BotConnection>> connections;
  connections.reserve(spec.members.size());
  for (std::size_t member = 0; member < spec.members.size(); ++member) {
    connections.push_back(std::make_unique<BotConnection>(spec, member, host_options));
  }
  Side side{spec.name, spec.version};
  std::vector<std::string> team;
  for (const auto& connection : connections) {
    const Identity bot = connection->join(setup.server).value_or(Identity{});
    const auto namesakes = std::ranges::count(side.members, bot.name, &Member::name);
    side.members.push_back({bot.name, bot.version, bot.is_droid});
    team.push_back(protocol::name_and_version(bot));
    if (namesakes > 0) team.back() += " (" + std::to_string(namesakes + 1) + ")";
  }
  for (std::size_t i = 0; i < connections.size(); ++i) {
    side.members[i].player = std::make_unique<HostedPlayer>(std::move(connections[i]), setup, team);
  }
  return side;
}

}  // namespace epicycle::arena::hosting

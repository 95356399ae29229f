#include <mutex>
#include <sstream>

#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include "api/client/session.hpp"
#include "api/protocol/codec.hpp"
#include "fuzz/battles.hpp"
#include "fuzz/checked_bot.hpp"
#include "fuzz/targets.hpp"
#include "support/captured.hpp"

namespace epicycle::fuzz {
namespace {

constexpr const char* secret = "open-sesame";

/// Empties the log, which from the first call on holds the trace.
std::string take_log() {
  static std::ostringstream log;
  static std::once_flag is_set_up;
  std::call_once(is_set_up, [] {
    spdlog::default_logger()->sinks() = {std::make_shared<spdlog::sinks::ostream_sink_st>(log)};
    spdlog::set_level(spdlog::level::trace);
  });
  return std::move(log).str();
}

std::string script(const RecordedTicks& battle, std::size_t first, std::size_t count,
                   bool is_watched) {
  std::string lines = protocol::encode(battle.game) + '\n';
  for (Tick tick : ticks_of(battle, first, count)) {
    tick.self.is_debugging = is_watched;
    lines += protocol::encode(tick, battle.game.my_id) + '\n';
  }
  return lines;
}

}  // namespace

bool play_messages(std::string_view input) {
  take_log();
  CheckedBot bot(default_epicycle(1));
  const ClientOptions options{.secret = secret};
  client::Session session(bot, options);
  while (!input.empty()) {
    const std::string_view message = take_part(input);
    session.take(message);
    // A message that ends in a space has queued up with the next.
    if (message.ends_with(' ')) continue;
    for (int replies = 0; const auto reply = session.next_reply(); ++replies) {
      require(replies < 3, "a handshake, a BotReady and an intent are the most that is owed");
      const protocol::BotMessage sent = protocol::decode_bot_message(*reply);
      require(!std::holds_alternative<protocol::Unknown>(sent), "a server knows each reply");
    }
  }
  require(take_log().find(secret) == std::string::npos, "the secret is not logged");
  return bot.has_played();
}

std::vector<std::string> message_seeds() {
  std::vector<std::string> seeds;
  for (const auto& [name, message] : all_captured().items()) {
    seeds.push_back(captured("ServerHandshake", R"({"name":"open-sesame"})") + '\n' +
                    captured("GameStartedEventForBot") + '\n' + captured("TickEventForBot") +
                    " \n" + message.dump() + '\n');
  }
  for (const RecordedTicks* battle : {&real_duel(), &real_melee(), &real_team_game()}) {
    for (std::size_t first = 25; first < recorded_turns; first += 20) {
      seeds.push_back(script(*battle, first, 8, /*is_watched=*/first > busy_turn));
    }
    seeds.push_back(script(*battle, 25, 45, /*is_watched=*/false));
  }
  return seeds;
}

}  // namespace epicycle::fuzz

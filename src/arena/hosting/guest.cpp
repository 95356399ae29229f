#include "arena/hosting/guest.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace epicycle::arena::remote {

// Bots learn of their teammates from the game, so any team id will do.
Guest::Guest(const Entrant& entrant, std::size_t member, const Hosting& hosting)
    : hosting_(hosting), bot_(entrant, member, 1, listener_.url(), hosting) {}

template <class Message>
std::optional<Message> Guest::receive(Clock::time_point deadline, const Intent& earlier) {
  // What has already come is read even after the deadline, but not without end.
  const auto limit = std::max(deadline, Clock::now()) + look_up_interval;
  while (!hosting_.stop && Clock::now() < limit) {
    const Clock::duration left = deadline - Clock::now();
    const auto text = socket_.receive(std::min<Clock::duration>(left, look_up_interval));
    if (!text && socket_.has_closed()) bot_.fail("left the battle");
    if (!text && (socket_.has_closed() || left <= look_up_interval)) break;
    if (!text) continue;
    heard_at_ = Clock::now();
    try {
      protocol::BotMessage message = protocol::decode_bot_message(*text, earlier);
      if (auto* wanted = std::get_if<Message>(&message)) return std::move(*wanted);
    } catch (const protocol::MalformedMessage& error) {
      // The server passes over such a message, and plays on.
      bot_.fail(std::string("sent a malformed message: ") + error.what());
    }
  }
  return std::nullopt;
}

template <class Message>
std::optional<Message> Guest::expect(std::string_view what) {
  std::optional<Message> message;
  bot_.await(what, [&] {
    message = receive<Message>(Clock::now() + look_up_interval, {});
    if (!message && socket_.has_closed()) bot_.fail_to_start("left the battle");
    return message.has_value();
  });
  return message;
}

std::optional<Identity> Guest::join(const Server& server) {
  const auto has_connected = [this] {
    std::optional<WebSocket> accepted = listener_.accept(look_up_interval);
    if (accepted) socket_ = std::move(*accepted);
    return accepted.has_value();
  };
  if (!bot_.await("connect", has_connected)) return std::nullopt;
  socket_.send(protocol::encode(
      protocol::ServerHandshake{.session_id = "arena",
                                .name = "Epicycle arena",
                                .version = std::string(server.version) + ".0",
                                .behavior_version = static_cast<int>(server.scoring),
                                .game_types = {"1v1", "classic", "melee", "twinduel"}}));
  const auto handshake = expect<protocol::BotHandshake>("shake hands");
  return handshake ? std::optional(handshake->identity) : std::nullopt;
}

void Guest::invite(std::string_view game_started) {
  socket_.send(game_started);
  expect<protocol::BotReady>("get ready");
}

std::optional<Intent> Guest::next_intent(Clock::time_point deadline, const Intent& earlier) {
  auto intent = receive<Intent>(deadline, earlier);
  if (intent) {
    Console& console = bot_.process().console();
    console.add(Console::Source::intent, false, intent->std_out);
    console.add(Console::Source::intent, true, intent->std_err);
  }
  return intent;
}

}  // namespace epicycle::arena::remote

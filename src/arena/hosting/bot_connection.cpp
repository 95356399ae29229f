#include "arena/hosting/bot_connection.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "api/os/os.hpp"

namespace epicycle::arena::hosting {
namespace {

/// The host of classic robots in tools/classic gives this as its platform.
constexpr std::string_view classic_host_platform = "Classic Robocode";

/// Returns whether a client connected through Node's `ws` package, as the TypeScript API does. The
/// platform in a bot's handshake is no proof, since authors copy it from other bots. The Java and
/// Python APIs name a user agent, and the .NET one offers no compression.
bool is_node_client(const WebSocket& socket) {
  return socket.request_header("User-Agent").empty() &&
         socket.request_header("Sec-WebSocket-Extensions") ==
             "permessage-deflate; client_max_window_bits";
}

}  // namespace

// Bots learn of their teammates from the game, so any team id will do.
BotConnection::BotConnection(const LaunchSpec& spec, std::size_t member,
                             const HostOptions& host_options)
    : host_options_(host_options), bot_(spec, member, 1, listener_.url(), host_options) {}

template <class Message>
std::optional<Message> BotConnection::receive(Clock::time_point deadline, const Intent& earlier) {
  // Messages that have already arrived are read even after the deadline, but only for a short time,
  // in case the bot never stops sending.
  const auto limit = std::max(deadline, Clock::now()) + poll_interval;
  while (!host_options_.stop && Clock::now() < limit) {
    const Clock::duration left = deadline - Clock::now();
    const auto text = socket_.receive(std::min<Clock::duration>(left, poll_interval));
    if (!text && socket_.has_closed()) bot_.fail("left the battle");
    if (!text && (socket_.has_closed() || left <= poll_interval)) break;
    if (!text) continue;
    heard_at_ = Clock::now();
    try {
      protocol::BotMessage message = protocol::decode_bot_message(*text, earlier);
      if (auto* wanted = std::get_if<Message>(&message)) return std::move(*wanted);
    } catch (const protocol::MalformedMessage& error) {
      // The official server also ignores such a message and plays on.
      bot_.fail(std::string("sent a malformed message: ") + error.what());
    }
  }
  return std::nullopt;
}

template <class Message>
std::optional<Message> BotConnection::expect(std::string_view what) {
  std::optional<Message> message;
  bot_.await(what, [&] {
    message = receive<Message>(Clock::now() + poll_interval, {});
    if (!message && socket_.has_closed()) bot_.fail_to_start("left the battle");
    return message.has_value();
  });
  return message;
}

std::optional<Identity> BotConnection::join(const Server& server) {
  const auto has_connected = [this] {
    std::optional<WebSocket> accepted = listener_.accept(poll_interval);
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
  if (!handshake) return std::nullopt;
  may_oversleep_ = is_node_client(socket_) && os::variable("EPICYCLE_NO_WAKE_UP").empty();
  sends_no_extra_intents_ = handshake->identity.platform == classic_host_platform;
  return handshake->identity;
}

// A bot that logs the error shows this type to its author.
void BotConnection::wake_up() { socket_.send(R"({"type":"HarmlessWakeUpFromEpicycleArena"})"); }

void BotConnection::invite(std::string_view game_started) {
  socket_.send(game_started);
  expect<protocol::BotReady>("get ready");
}

std::optional<Intent> BotConnection::next_intent(Clock::time_point deadline,
                                                 const Intent& earlier) {
  auto intent = receive<Intent>(deadline, earlier);
  if (intent) {
    Console& console = bot_.process().console();
    console.add(Console::Source::intent, false, intent->std_out);
    console.add(Console::Source::intent, true, intent->std_err);
  }
  return intent;
}

}  // namespace epicycle::arena::hosting

#include "arena/remote/guest.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/codec.hpp"

namespace epicycle::arena::remote {

// Bots learn of their teammates from the game, so any team id will do.
Guest::Guest(const Entrant& entrant, std::size_t member, const std::atomic<bool>& stop)
    : stop_(stop),
      process_(entrant.members.at(member).name, boot_command(entrant, member, 1, listener_.url())) {
}

Identity Guest::join(Scoring scoring) {
  const auto deadline = Clock::now() + join_timeout;
  std::optional<WebSocket> accepted;
  while (!accepted && !stop_ && Clock::now() < deadline) {
    process_.check();
    accepted = listener_.accept(look_up_interval);
  }
  if (!accepted) {
    give_up("request to connect", join_timeout);
    return {};
  }
  socket_ = std::move(*accepted);
  // The official APIs refuse a server whose major version is not their own.
  socket_.send(protocol::encode(
      protocol::ServerHandshake{.session_id = "arena",
                                .name = "Epicycle arena",
                                .version = "1.1.0",
                                .behavior_version = static_cast<int>(scoring),
                                .game_types = {"1v1", "classic", "melee", "twinduel"}}));
  return expect<protocol::BotHandshake>("handshake", join_timeout).identity;
}

std::optional<protocol::BotMessage> Guest::next_message(Clock::time_point deadline) {
  while (!stop_) {
    const Clock::duration left = deadline - Clock::now();
    if (const auto text = socket_.receive(std::min<Clock::duration>(left, look_up_interval))) {
      heard_at_ = Clock::now();
      try {
        return protocol::decode_bot_message(*text);
      } catch (const protocol::MalformedMessage& error) {
        process_.fail(fmt::format("sent a malformed message: {}", error.what()));
      }
    }
    if (socket_.has_closed()) process_.fail("left the battle");
    if (left <= look_up_interval) break;
  }
  return std::nullopt;
}

void Guest::give_up(std::string_view what, std::chrono::seconds timeout) {
  if (!stop_) process_.fail(fmt::format("hangs: it sent no {} in {} s", what, timeout.count()));
}

}  // namespace epicycle::arena::remote

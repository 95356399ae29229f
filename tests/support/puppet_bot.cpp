#include "support/puppet_bot.hpp"

#include <thread>

#include "api/os/os.hpp"
#include "api/protocol/codec.hpp"
#include "arena/hosting/socket.hpp"

namespace epicycle {

int play_as_puppet(std::map<std::string, int> quirks) {
  using namespace std::chrono_literals;
  const std::string url = os::variable("SERVER_URL");
  auto socket = arena::hosting::WebSocket::connect(
      static_cast<std::uint16_t>(std::stoi(url.substr(url.rfind(':') + 1))));
  while (const auto text = socket.receive(999s)) {
    const protocol::ServerMessage message = protocol::decode_server_message(*text);
    if (const auto* greeting = std::get_if<protocol::ServerHandshake>(&message)) {
      socket.send(protocol::encode(
          protocol::BotHandshake{greeting->session_id, "", {"Puppet", "1", {"Us"}}}));
    }
    if (std::holds_alternative<Game>(message)) socket.send(protocol::encode(protocol::BotReady{}));
    const auto* tick = std::get_if<Tick>(&message);
    if (tick == nullptr || ends_round(*tick)) continue;
    const int turn = tick->turn;
    if (turn == quirks["quit"]) return 5;
    if (turn == quirks["skip"] || (quirks["mute"] != 0 && turn >= quirks["mute"])) continue;
    if (turn == quirks["slow"]) std::this_thread::sleep_for(100ms);
    if (turn <= quirks["drag"]) std::this_thread::sleep_for(50ms);
    if (turn == quirks["crash"] && std::filesystem::exists("../.crash")) return 5;
    Intent orders{.turn_rate = static_cast<double>(turn % 7), .gun_turn_rate = 20, .firepower = 3};
    if (turn == quirks["throw"]) orders.std_err = "IndexError: " + std::to_string(turn) + '\n';
    if (quirks["leak"] != 0 && turn >= quirks["leak"])
      orders.std_out = os::variable("MY_TOKEN") + '\n';
    const std::string intent = protocol::encode(orders, {.body = "#ABCDEF"});
    socket.send(intent);
    if (quirks["twice"] == 0) continue;
    std::this_thread::sleep_for(std::chrono::milliseconds(quirks["twice"]));
    socket.send(intent);
  }
  return 0;
}

}  // namespace epicycle

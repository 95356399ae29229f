#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "api/protocol/controller.hpp"
#include "arena/hosting/boot.hpp"
#include "arena/hosting/socket.hpp"

namespace epicycle::arena::hosting {

/// The jar of a tool, such as `server`, in `TANK_ROYALE_HOME`, under that name or as released.
std::optional<std::filesystem::path> find_official_jar(const std::string& tool);

/// An official server on a loopback port, as fast as its bots, with us as its controller.
class OfficialServer {
 public:
  struct Received {
    std::string text{};
    protocol::controller::Message message{};
  };

  /// Starts it, and does not wait for it. Bots may connect at once.
  explicit OfficialServer(const std::string& game_type, const std::string& bot_secret = {});

  [[nodiscard]] std::string url() const { return listener_.url(); }

  void send(std::string_view text) { socket_.send(text); }

  /// The next message, if one comes soon. Answers the server's handshake, and throws
  /// std::runtime_error if the server has gone.
  std::optional<Received> listen();

  /// Whether a bot that was in `bots` is still connected.
  [[nodiscard]] bool has_bot(const std::string& session_id) const;

  /// The bots that have joined, as far as we have listened.
  [[nodiscard]] const std::vector<protocol::controller::ListedBot>& bots() const { return bots_; }

 private:
  [[noreturn]] void fail(std::string_view fault);

  Listener listener_;
  WatchedProcess process_;
  WebSocket socket_;
  std::vector<protocol::controller::ListedBot> bots_;
  std::vector<protocol::controller::ListedBot> latest_list_;
};

}  // namespace epicycle::arena::hosting

// Runs the official Tank Royale server as a child process, for `--official` and for tests against
// the real server.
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

/// Returns the jar of an official tool, such as `server`, from the folder `TANK_ROYALE_HOME`. The
/// file may be named `TOOL.jar` or have its release name.
std::optional<std::filesystem::path> find_official_jar(const std::string& tool);

/// An official server on a loopback port, to which we are connected as its controller. It plays
/// each turn as soon as its bots have answered.
class OfficialServer {
 public:
  struct Received {
    std::string text{};
    protocol::controller::Message message{};
  };

  /// Starts the server and does not wait for it. Bots may connect at once.
  explicit OfficialServer(const std::string& game_type, const std::string& bot_secret = {});

  [[nodiscard]] std::string url() const { return listener_.url(); }

  void send(std::string_view text) { socket_.send(text); }

  /// Returns the next message, if one arrives within `poll_interval`. It answers the server's
  /// handshake itself, and throws std::runtime_error if the server has ended or disconnected.
  std::optional<Received> listen();

  /// Returns whether a bot from `bots` is still connected.
  [[nodiscard]] bool has_bot(const std::string& session_id) const;

  /// Returns the bots that have joined, according to the messages that `listen` has read so far.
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

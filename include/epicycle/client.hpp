// The client connects a Bot to a Tank Royale server, and plays the server's games with it.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>

#include "epicycle/bot.hpp"
#include "epicycle/identity.hpp"

namespace epicycle {

/// ClientOptions say who the bot is and where it plays.
struct ClientOptions {
  Identity identity{};
  /// The server's address, as `ws://host:port/path`. The scheme, the port (7654) and the path may
  /// be left out. With `wss://` the port defaults to 443, and the server's certificate must be
  /// trusted and name the host.
  std::string url = "ws://localhost:7654";
  /// The server's secret for bots, or empty if the server has none. It is never logged.
  std::string secret{};
  /// If this is true, the client waits for a lost server and joins it again, and does not give up.
  bool reconnect = false;
  /// How long a server may take to send its handshake, or stay silent although it is pinged. The
  /// most is a day. A server answers pings while a game is paused, so a pause may last any time.
  std::chrono::milliseconds timeout = std::chrono::seconds(60);
};

/// The client throws a ClientError when it gives up. `what()` is one line for the user.
class ClientError : public std::runtime_error {
 public:
  enum class Cause {
    bad_options,  ///< An option, the manifest or an environment variable is invalid.
    rejected,     ///< The server refused us, as for a wrong secret, or we refused its certificate.
    server_lost,  ///< The connection ended, and `reconnect` is off.
  };

  ClientError(Cause cause, const std::string& message) : runtime_error(message), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

/// Returns `options` overridden by the variables that the booter sets: `SERVER_URL`,
/// `SERVER_SECRET`, `BOT_*` and `TEAM_*`. An empty variable counts as unset. Throws ClientError if
/// a variable that should hold a number does not.
[[nodiscard]] ClientOptions with_environment(ClientOptions options);

/// Waits for the server to come up, joins it, and plays every game that it starts. Returns after
/// SIGINT, SIGTERM or `Bot::ask_to_leave`, and throws ClientError on any other end. An exception
/// from `bot` passes through. `bot` is called only on the calling thread. The log goes to spdlog's
/// default logger, which can block a turn while it writes.
void run_client(Bot& bot, const ClientOptions& options);

}  // namespace epicycle

// Plays a Bot on a Tank Royale server.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>

#include "epicycle/bot.hpp"
#include "epicycle/identity.hpp"

namespace epicycle {

struct ClientOptions {
  Identity identity{};
  /// `ws://host:port/path`. The scheme, the port (7654) and the path may be left out. With `wss://`
  /// the port defaults to 443, and the server's certificate must be trusted and name the host.
  std::string url = "ws://localhost:7654";
  /// The server's secret for bots; empty if it has none. It is never logged.
  std::string secret{};
  /// Whether to wait for a lost server and join it again, rather than give up.
  bool reconnect = false;
  /// How long a server may take to greet us, or stay silent though it is pinged; at most a day.
  /// A paused game answers pings, and so may last any time.
  std::chrono::milliseconds timeout = std::chrono::seconds(60);
};

/// Why the client gave up. `what()` is one line for the user.
class ClientError : public std::runtime_error {
 public:
  enum class Cause {
    bad_options,  ///< An option or an environment variable makes no sense.
    rejected,     ///< The server refused us, as for a wrong secret, or we refused its certificate.
    server_lost,  ///< The connection ended, and `reconnect` is off.
  };

  ClientError(Cause cause, const std::string& message) : runtime_error(message), cause_(cause) {}
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
};

/// `options`, overridden by what the booter puts in the environment: `SERVER_URL`, `SERVER_SECRET`,
/// `BOT_*` and `TEAM_*`. An empty variable counts as unset. Throws ClientError.
[[nodiscard]] ClientOptions with_environment(ClientOptions options);

/// Waits for the server to come up, joins it, and plays every game that it starts. Returns after
/// SIGINT, SIGTERM or `Bot::ask_to_leave`, and throws ClientError on any other end; what `bot`
/// throws passes through. It calls `bot` on this thread alone, and logs to spdlog's default logger.
void run_client(Bot& bot, const ClientOptions& options);

}  // namespace epicycle

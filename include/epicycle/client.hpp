// Plays a Bot on a Tank Royale server.
#pragma once

#include <stdexcept>
#include <string>

#include "epicycle/bot.hpp"
#include "epicycle/identity.hpp"

namespace epicycle {

struct ClientOptions {
  Identity identity{};
  /// `ws://host:port/path`. The scheme, the port (7654) and the path may be left out.
  std::string url = "ws://localhost:7654";
  /// The server's secret for bots; empty if it has none. It is never logged.
  std::string secret{};
};

/// Why the client gave up. `what()` is one line for the user.
class ClientError : public std::runtime_error {
 public:
  enum class Cause {
    bad_options,  ///< The URL or an environment variable makes no sense.
    rejected,     ///< The server refused the handshake, as it does for a wrong secret.
    server_lost,  ///< The connection ended.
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
/// SIGINT or SIGTERM, and throws ClientError on any other end. Logs to spdlog's default logger.
void run_client(Bot& bot, const ClientOptions& options);

}  // namespace epicycle

// `run_client` makes one connection after another, until a signal, an error or the bot ends it.
#include "epicycle/client.hpp"

#include <chrono>

#include <spdlog/spdlog.h>
#include <boost/asio/signal_set.hpp>

#include "api/client/connection.hpp"
#include "api/net/websocket.hpp"
#include "api/os/os.hpp"
#include "api/protocol/faults.hpp"

namespace epicycle {
namespace {

// Throws for a colour that would stop the server's game, and logs a warning for any other mistake
// in the identity, since a server still plays with those.
void check_identity(Identity identity) {
  for (const protocol::Fault& fault : protocol::mend(identity.colors)) {
    if (fault.remedy == protocol::not_sent) {
      throw ClientError(ClientError::Cause::bad_options, "In the identity, " + fault.text());
    }
  }
  for (const protocol::Fault& fault : protocol::mend(identity)) {
    spdlog::warn("Mistake in the handshake: {}; {}", fault.text(), fault.remedy);
  }
}

}  // namespace

void run_client(Bot& bot, const ClientOptions& options) {
  using namespace std::chrono_literals;
  constexpr auto retry_interval = 250ms;

  const client::Url url = client::parse_url(options.url);
  if (url.uses_tls && !net::has_tls) {
    throw ClientError(ClientError::Cause::bad_options,
                      "This build has no OpenSSL, and so no wss://; use ws://, through a TLS "
                      "tunnel if the server needs one");
  }
  if (options.timeout <= 0ms || options.timeout > 24h) {
    throw ClientError(ClientError::Cause::bad_options,
                      "The timeout must be from a millisecond to a day");
  }
  check_identity(options.identity);
  boost::asio::io_context io(1);
  boost::asio::signal_set signals(io);
  for (const int signal : os::stop_signals) signals.add(signal);
  bool stopped = false;
  signals.async_wait([&stopped](boost::system::error_code, int) { stopped = true; });

  for (bool is_waiting = false; !stopped;) {
    const auto [had_joined, cause, has_bot_left] =
        client::connect_and_play(io, stopped, url, bot, options);
    if (stopped) break;
    if (has_bot_left) {
      spdlog::info("Left at the bot's request");
      return;
    }
    if (had_joined) {
      const std::string loss = fmt::format("Lost the server at {}: {}", url.authority(), cause);
      if (!options.reconnect) throw ClientError(ClientError::Cause::server_lost, loss);
      spdlog::warn("{}", loss);
    } else {
      spdlog::log(is_waiting ? spdlog::level::debug : spdlog::level::info,
                  "Waiting for a server at {} ({})", url.authority(), cause);
    }
    is_waiting = !had_joined;
    // A signal ends this wait early, since `io` then has nothing left to wait for.
    io.run_for(retry_interval);
  }
  spdlog::info("Stopped by a signal");
}

}  // namespace epicycle

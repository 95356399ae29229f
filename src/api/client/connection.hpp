// Runs one connection to a server, from looking up its address until the socket closes.
#pragma once

#include <string>

#include <boost/asio/io_context.hpp>

#include "api/client/url.hpp"
#include "epicycle/client.hpp"

namespace epicycle::client {

/// A ConnectionEnd tells how a connection ended, so that the client can decide whether to try
/// again.
struct ConnectionEnd {
  /// This is true if a Tank Royale server had sent its handshake.
  bool had_joined = false;
  /// Why the connection was lost or never made, in words for the user.
  std::string cause{};
  /// This is true if the bot has called `ask_to_leave`.
  bool has_bot_left = false;
};

/// Runs `io` and plays until the connection ends. If a handler sets `stopped`, or the bot asks to
/// leave, it closes the WebSocket and returns, and `io` must not be run again. Throws ClientError
/// if the server refused us, since trying again would not help.
ConnectionEnd connect_and_play(boost::asio::io_context& io, const bool& stopped, const Url& url,
                               Bot& bot, const ClientOptions& options);

}  // namespace epicycle::client

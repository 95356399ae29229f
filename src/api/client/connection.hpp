// One connection to a server, from the first connect to its end.
#pragma once

#include <string>

#include <boost/asio/io_context.hpp>

#include "api/client/url.hpp"
#include "epicycle/client.hpp"

namespace epicycle::client {

struct ConnectionEnd {
  /// Whether a Tank Royale server had greeted us.
  bool had_joined = false;
  std::string cause{};
  bool has_bot_left = false;
};

/// Runs `io` and plays until the connection ends. If a handler sets `stopped`, or the bot asks to
/// leave, it says goodbye instead, and `io` must not run again. Throws ClientError if trying again
/// would not help.
ConnectionEnd connect_and_play(boost::asio::io_context& io, const bool& stopped, const Url& url,
                               Bot& bot, const ClientOptions& options);

}  // namespace epicycle::client

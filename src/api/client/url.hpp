// Parses the URL of a server.
#pragma once

#include <string>
#include <string_view>

namespace epicycle::client {

struct Url {
  bool uses_tls = false;
  /// The host's name or address. An IPv6 address has no brackets here.
  std::string host{};
  std::string port = "7654";
  std::string path = "/";

  /// Returns `host:port`, as it is written in the Host header and in the log.
  [[nodiscard]] std::string authority() const;
};

/// Parses `[ws:// or wss://]host[:port][/path]`. Throws a ClientError that names the fault.
Url parse_url(std::string_view text);

}  // namespace epicycle::client

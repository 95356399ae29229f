#pragma once

#include <string>
#include <string_view>

namespace epicycle::client {

struct Url {
  bool uses_tls = false;
  /// A name or an address. An IPv6 address has no brackets.
  std::string host{};
  std::string port = "7654";
  std::string path = "/";

  /// `host:port`, as the Host header and the log have it.
  [[nodiscard]] std::string authority() const;
};

/// Reads `[ws:// or wss://]host[:port][/path]`. Throws ClientError.
Url parse_url(std::string_view text);

}  // namespace epicycle::client

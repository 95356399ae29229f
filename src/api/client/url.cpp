#include "api/client/url.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include <fmt/format.h>
#include <boost/algorithm/string/case_conv.hpp>

#include "epicycle/client.hpp"

namespace epicycle::client {
namespace {

// The message does not quote the URL, since people put secrets in URLs.
[[noreturn]] void reject_url(std::string_view fault) {
  throw ClientError(ClientError::Cause::bad_options,
                    fmt::format("The server URL {}; write it as ws://host:port", fault));
}

/// Removes from `text` all that comes before the first of the characters `stops`, and returns it.
std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

/// Removes the scheme, if there is one, and returns whether it asks for TLS.
bool take_scheme(std::string_view& text) {
  const std::size_t end = text.find("://");
  if (end == std::string_view::npos || end > text.find('/')) return false;
  const std::string scheme = boost::to_lower_copy(std::string(text.substr(0, end)));
  if (scheme != "ws" && scheme != "wss") reject_url("has a scheme other than ws or wss");
  text.remove_prefix(end + 3);
  return scheme == "wss";
}

std::string_view take_host(std::string_view& authority) {
  if (!authority.starts_with('[')) {
    if (std::ranges::count(authority, ':') > 1) reject_url("lacks the [ ] round its IPv6 address");
    return take_until(authority, ":");
  }
  const std::string_view host = take_until(authority, "]").substr(1);
  if (authority.empty()) reject_url("lacks the ] after its IPv6 address");
  authority.remove_prefix(1);
  return host;
}

bool is_port(const std::string& text) {
  std::uint16_t port = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, port).ptr == end && port != 0;
}

}  // namespace

std::string Url::authority() const {
  return host.find(':') == std::string::npos ? host + ":" + port : "[" + host + "]:" + port;
}

Url parse_url(std::string_view text) {
  if (std::ranges::any_of(text, [](unsigned char c) { return c <= ' '; })) {
    reject_url("has a space or a control character");
  }
  const bool uses_tls = take_scheme(text);
  text = take_until(text, "#");
  std::string_view authority = take_until(text, "/?");
  if (authority.find('@') != std::string_view::npos) reject_url("has a user name");

  Url url{.uses_tls = uses_tls, .host = boost::to_lower_copy(std::string(take_host(authority)))};
  if (uses_tls) url.port = "443";
  if (url.host.empty()) reject_url("has no host");
  if (!authority.empty()) {
    url.port = authority.substr(1);
    if (authority.front() != ':' || !is_port(url.port)) reject_url("has no port from 1 to 65535");
  }
  url.path += text.substr(text.starts_with('/') ? 1 : 0);
  return url;
}

}  // namespace epicycle::client

#include "api/client/url.hpp"

#include <gtest/gtest.h>

#include "epicycle/client.hpp"

namespace epicycle::client {
namespace {

std::string understood(std::string_view text) {
  const Url url = parse_url(text);
  return url.authority() + url.path;
}

TEST(Url, TheSchemeThePortAndThePathMayBeLeftOut) {
  EXPECT_EQ(understood("ws://host:80/a/b?c=d#e"), "host:80/a/b?c=d");
  EXPECT_EQ(understood("WS://host"), "host:7654/");
  EXPECT_EQ(understood("host:65535"), "host:65535/");
  EXPECT_EQ(understood("host?a"), "host:7654/?a");
  EXPECT_EQ(understood("host/to=ws://other"), "host:7654/to=ws://other");
}

TEST(Url, TlsHasItsOwnUsualPort) {
  EXPECT_FALSE(parse_url("ws://host:443").uses_tls);
  EXPECT_TRUE(parse_url("WSS://host").uses_tls);
  EXPECT_EQ(understood("wss://Host/Path"), "host:443/Path");
  EXPECT_EQ(understood("wss://host:7654"), "host:7654/");
}

TEST(Url, AnIpv6AddressLosesItsBracketsOnlyForTheResolver) {
  EXPECT_EQ(parse_url("ws://[::1]:80").host, "::1");
  EXPECT_EQ(understood("ws://[::1]:80"), "[::1]:80/");
  EXPECT_EQ(understood("[::1]"), "[::1]:7654/");
}

TEST(Url, NonsenseIsRefused) {
  for (const char* text : {"", "ws://", "http://host", "host:", "host:0", "host:65536", "host:8x",
                           "::1", "[::1", "[::1]80", "me:pw@host", "two words"}) {
    EXPECT_THROW(parse_url(text), ClientError) << text;
  }
}

}  // namespace
}  // namespace epicycle::client

#include "api/client/url.hpp"

#include <gmock/gmock.h>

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

TEST(Url, ABadOneIsRefusedWithItsFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "has no host"},
      {"ws://", "has no host"},
      {"http://host", "has a scheme other than"},
      {"host:", "has no port"},
      {"host:0", "has no port"},
      {"host:65536", "has no port"},
      {"host:8x", "has no port"},
      {"::1", "lacks the [ ]"},
      {"[::1", "lacks the ]"},
      {"[::1]80", "has no port"},
      {"me:pw@host", "has a user name"},
      {"two words", "has a space"},
  };
  for (const auto& pair : cases) {
    EXPECT_THAT([&] { parse_url(pair.first); },
                testing::ThrowsMessage<ClientError>(testing::HasSubstr(pair.second)));
  }
}

}  // namespace
}  // namespace epicycle::client

// Sets up the checking of a server's certificate for wss:// connections.
#pragma once

#include <string>

#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>

namespace epicycle::net {

/// Returns a context for TLS 1.2 or later. It trusts the certificates in SSL_CERT_FILE and
/// SSL_CERT_DIR, or those of the system if neither is set.
boost::asio::ssl::context tls_context();

/// Makes the TLS handshake fail unless the certificate names `host`. Throws ClientError if `host`
/// cannot be used as such a name.
void expect_host(SSL* session, const std::string& host);

}  // namespace epicycle::net

// Whom the client trusts over wss://.
#pragma once

#include <string>

#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>

namespace epicycle::net {

/// Trusts the certificates in SSL_CERT_FILE and SSL_CERT_DIR, or else those of the system.
boost::asio::ssl::context tls_context();

/// Has the handshake fail unless the certificate names `host`. Throws ClientError.
void expect_host(SSL* session, const std::string& host);

}  // namespace epicycle::net

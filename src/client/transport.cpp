#include "client/transport.hpp"

#include "epicycle/client.hpp"

namespace epicycle::client {

Transport::Tls& Transport::use_tls(const std::string& host) {
  namespace ssl = boost::asio::ssl;
  // The stream shares ownership of OpenSSL's context, and we give Asio's no callback to outlive.
  ssl::context context(ssl::context::tls_client);
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
  context.set_default_verify_paths();  // These heed SSL_CERT_FILE and SSL_CERT_DIR.
  context.set_verify_mode(ssl::verify_peer);

  SSL* session = tls_.emplace(socket_, context).native_handle();
  const bool is_address = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 1;
  if (!is_address && (SSL_set1_host(session, host.c_str()) != 1 ||
                      SSL_set_tlsext_host_name(session, host.c_str()) != 1)) {
    throw ClientError(ClientError::Cause::bad_options, "The server URL's host is no name for TLS");
  }
  return *tls_;
}

std::string Transport::certificate_fault() {
  const long verdict = tls_ ? SSL_get_verify_result(tls_->native_handle()) : X509_V_OK;
  return verdict == X509_V_OK ? "" : X509_verify_cert_error_string(verdict);
}

}  // namespace epicycle::client

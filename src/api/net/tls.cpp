#include "api/net/tls.hpp"

#include "api/os/os.hpp"
#include "epicycle/client.hpp"

namespace epicycle::net {
namespace {

/// These are the files in which systems keep their trusted certificates. A statically linked
/// OpenSSL knows only the path of the system that it was built for.
constexpr const char* certificate_bundles[] = {
    "/etc/ssl/certs/ca-certificates.crt",                 // Debian, Ubuntu, Arch
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Fedora, RHEL
    "/etc/pki/tls/certs/ca-bundle.crt",                   // Older Fedora and RHEL
    "/etc/ssl/ca-bundle.pem",                             // openSUSE
    "/etc/ssl/cert.pem",                                  // Arch, macOS
};

}  // namespace

boost::asio::ssl::context tls_context() {
  namespace ssl = boost::asio::ssl;
  ssl::context context(ssl::context::tls_client);
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
  context.set_verify_mode(ssl::verify_peer);
  context.set_default_verify_paths();  // This reads SSL_CERT_FILE and SSL_CERT_DIR.
  if (os::variable("SSL_CERT_FILE").empty() && os::variable("SSL_CERT_DIR").empty()) {
    for (const char* bundle : certificate_bundles) {
      if (SSL_CTX_load_verify_locations(context.native_handle(), bundle, nullptr) == 1) break;
    }
  }
  return context;
}

void expect_host(SSL* session, const std::string& host) {
  X509_VERIFY_PARAM* const checks = SSL_get0_param(session);
  const bool is_address = X509_VERIFY_PARAM_set1_ip_asc(checks, host.c_str()) == 1;
  if (!is_address && (X509_VERIFY_PARAM_set1_host(checks, host.c_str(), host.size()) != 1 ||
                      SSL_set_tlsext_host_name(session, host.c_str()) != 1)) {
    throw ClientError(ClientError::Cause::bad_options, "The server URL's host is no name for TLS");
  }
}

}  // namespace epicycle::net

// Makes TLS certificates for the servers in the tests.
#pragma once

#include <memory>
#include <string>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "support/scratch.hpp"

namespace epicycle {

/// A Certificate is a new key and a self-signed certificate for it, stored together in one file.
class Certificate {
 public:
  /// `names` lists the hosts that the certificate is for, as in `DNS:localhost,IP:127.0.0.1`.
  explicit Certificate(const char* names, long valid_seconds = 3600) {
    const std::shared_ptr<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"),
                                        EVP_PKEY_free);
    const std::shared_ptr<X509> owner(X509_new(), X509_free);
    X509* certificate = owner.get();
    X509_set_version(certificate, X509_VERSION_3);
    X509_gmtime_adj(X509_getm_notBefore(certificate), -3600);
    X509_gmtime_adj(X509_getm_notAfter(certificate), valid_seconds);
    X509_NAME* subject = X509_NAME_new();
    X509_NAME_add_entry_by_txt(subject, "O", MBSTRING_ASC,
                               reinterpret_cast<const unsigned char*>("Test"), -1, -1, 0);
    X509_set_subject_name(certificate, subject);
    X509_set_issuer_name(certificate, subject);
    X509_NAME_free(subject);
    X509_EXTENSION* extension = X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, names);
    X509_add_ext(certificate, extension, -1);
    X509_EXTENSION_free(extension);
    X509_set_pubkey(certificate, key.get());
    X509_sign(certificate, key.get(), nullptr);

    const std::shared_ptr<BIO> out(BIO_new_file(file().c_str(), "w"), BIO_free);
    PEM_write_bio_X509(out.get(), certificate);
    PEM_write_bio_PrivateKey(out.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr);
  }

  [[nodiscard]] std::string file() const { return (scratch_.path() / "certificate.pem").string(); }

 private:
  Scratch scratch_;
};

}  // namespace epicycle

#pragma once

#include <zlib.h>

#include <filesystem>
#include <memory>
#include <string_view>

namespace epicycle::arena {

/// A file in the official recorder's format: gzip of one message a line, written as they come.
/// Whatever fails throws a std::runtime_error that names the file and the cause.
class Recording {
 public:
  explicit Recording(std::filesystem::path path);

  void write(std::string_view message);

  /// Reports what closing in the destructor could not, such as a full disk.
  void close();

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::unique_ptr<gzFile_s, int (*)(gzFile)> file_;
};

}  // namespace epicycle::arena

#include "arena/recording.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

namespace epicycle::arena {

// Mode "e" keeps the file from the bots that we start; level 3 favours speed.
Recording::Recording(std::filesystem::path path)
    : path_(std::move(path)), file_(gzopen(path_.string().c_str(), "wbe3"), gzclose) {
  if (!file_) fail();
}

void Recording::write(std::string_view message) {
  if (gzfwrite(message.data(), 1, message.size(), file_.get()) != message.size() ||
      gzputc(file_.get(), '\n') < 0) {
    fail();
  }
}

void Recording::close() {
  if (gzclose(file_.release()) != Z_OK) fail();
}

void Recording::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), "cannot write " + path_.string());
}

}  // namespace epicycle::arena

#include "api/os/output_file.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <string>
#include <system_error>

namespace epicycle::os {

namespace fs = std::filesystem;

OutputFile::OutputFile(const fs::path& file) : name_(file), target_(file), draft_(file) {
  std::error_code ignored;
  owns_draft_ = !fs::exists(fs::symlink_status(file, ignored));
  if (!fs::is_regular_file(file, ignored)) return;
  // A rename would replace even a read-only file, so the right to write is tested first.
  if (!std::ofstream(file, std::ios::app)) fail(errno);
  draft_ = target_ = fs::canonical(file);
  draft_ += "." + std::to_string(std::random_device()()) + ".part";
  owns_draft_ = true;
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (owns_draft_) fs::remove(draft_, ignored);
}

void OutputFile::finish() {
  owns_draft_ = false;
  if (draft_ == target_) return;
  std::error_code error;
  fs::permissions(draft_, fs::status(target_, error).permissions(), error);
  fs::rename(draft_, target_, error);
  if (error) {
    throw std::system_error(error, "cannot replace " + name_.string() + " with " + draft_.string());
  }
}

void OutputFile::fail(int cause) const {
  throw std::system_error(cause, std::generic_category(), "cannot write " + name_.string());
}

void write_file(const fs::path& file, std::string_view text) {
  OutputFile output(file);
  std::ofstream stream(output.draft(), std::ios::binary);
  if (stream << text) stream.close();
  if (!stream) output.fail(errno);
  output.finish();
}

}  // namespace epicycle::os

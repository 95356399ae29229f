#include "api/os/output_file.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <string>
#include <system_error>

#include "api/os/os.hpp"

namespace epicycle::os {

namespace fs = std::filesystem;

OutputFile::OutputFile(const fs::path& file, NewFile new_file)
    : name_(file), target_(file), draft_(file) {
  std::error_code ignored;
  const bool is_new = !fs::exists(fs::symlink_status(file, ignored));
  if (fs::is_directory(file, ignored)) fail(EISDIR);
  if (!is_new && !fs::is_regular_file(file, ignored)) return;
  if (!is_new) {
    // A rename would replace even a read-only file, so the right to write is tested first.
    if (!std::ofstream(file, std::ios::app)) fail(errno);
    draft_ = target_ = fs::canonical(file);
  }
  if (!is_new || new_file == NewFile::by_draft) {
    draft_.concat(".").concat(std::to_string(std::random_device()())).concat(".part");
  }
  try {
    lock_.emplace(draft_);
  } catch (const std::system_error& error) {
    fail(error.code().value());
  }
}

OutputFile::~OutputFile() {
  if (lock_) lock_->remove_file();
}

void OutputFile::finish() {
  // Windows cannot rename a file that is open.
  if (is_windows) lock_.reset();
  std::error_code error;
  if (draft_ != target_) {
    if (const auto old = fs::status(target_, error); fs::exists(old)) {
      fs::permissions(draft_, old.permissions(), error);
    }
    fs::rename(draft_, target_, error);
  }
  lock_.reset();
  if (error) {
    throw std::system_error(error, "cannot replace " + name_.string() + " with " + draft_.string());
  }
}

void OutputFile::finish_as(const fs::path& file) {
  name_ = target_ = file;
  finish();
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

void remove_abandoned_drafts(const fs::path& folder,
                             const std::function<bool(std::string_view name)>& is_ours) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const fs::path numbered = entry.path().stem();
    const std::string number = numbered.extension().string();
    const bool is_draft = entry.path().extension() == ".part" && number.size() > 1 &&
                          number.find_first_not_of("0123456789", 1) == std::string::npos;
    if (!is_draft || !is_ours(numbered.stem().string()) || !entry.is_regular_file(ignored))
      continue;
    try {
      FileLock(entry.path()).remove_file();
    } catch (const std::system_error&) {
      continue;  // The draft is another user's.
    }
  }
}

void remove_abandoned_drafts(const fs::path& file) {
  std::error_code ignored;
  const fs::path target = fs::weakly_canonical(fs::absolute(file), ignored);
  remove_abandoned_drafts(target.parent_path(), [&](std::string_view name) {
    return name == target.filename().string();
  });
}

}  // namespace epicycle::os

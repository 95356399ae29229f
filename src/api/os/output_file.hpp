// Writes files so that a failure never destroys an earlier version.
#pragma once

#include <filesystem>
#include <string_view>

namespace epicycle::os {

/// An OutputFile is a file that is being written. An existing file is replaced only by `finish`,
/// and so only by a complete one. An unfinished file is removed. Devices and pipes are written to
/// directly.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& file);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Returns the path to write to. If the file already exists, this is a temporary file beside it.
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_; }

  /// Puts the draft in the file's place. Close the draft first. Throws std::system_error on
  /// failure.
  void finish();

  /// Throws a std::system_error that names the file. `cause` is a value of errno.
  [[noreturn]] void fail(int cause) const;

 private:
  std::filesystem::path name_;
  /// The file to replace, with links resolved.
  std::filesystem::path target_;
  std::filesystem::path draft_;
  bool owns_draft_ = false;
};

/// Writes `text` to `file`, and leaves any earlier file intact if that fails. Throws
/// std::system_error.
void write_file(const std::filesystem::path& file, std::string_view text);

}  // namespace epicycle::os

#pragma once

#include <filesystem>
#include <string_view>

namespace epicycle::os {

/// A file being written that never costs an earlier one: that is replaced only by `finish`, and so
/// only by a whole file. One that is not finished is removed. Devices and pipes are just written
/// to.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& file);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Where to write: beside the file, if that exists.
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_; }

  /// For once the draft is closed. Throws as `fail` does.
  void finish();

  /// Throws a std::system_error that names the file, and `cause` as a value of errno.
  [[noreturn]] void fail(int cause) const;

 private:
  std::filesystem::path name_;
  /// Where any link leads.
  std::filesystem::path target_;
  std::filesystem::path draft_;
  bool owns_draft_ = false;
};

/// Through an OutputFile.
void write_file(const std::filesystem::path& file, std::string_view text);

}  // namespace epicycle::os

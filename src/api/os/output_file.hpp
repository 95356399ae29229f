// Writes files so that a failure never destroys an earlier version.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "api/os/file_lock.hpp"

namespace epicycle::os {

/// An OutputFile is a file that is being written. The bytes go to a draft beside it, called
/// `NAME.NUMBER.part`, which takes the file's place only once it is complete. An unfinished draft
/// is removed. Devices and pipes are written to directly.
class OutputFile {
 public:
  /// How to write a file that does not exist yet. One that is written in place can be read while it
  /// grows, and what it holds survives if the process is killed.
  enum class NewFile { by_draft, in_place };

  /// Throws std::system_error if the file cannot be written.
  explicit OutputFile(const std::filesystem::path& file, NewFile new_file = NewFile::by_draft);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Returns the path to write to.
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_; }

  /// Puts the draft in the file's place. Close the draft first. Throws std::system_error on
  /// failure.
  void finish();
  /// Finishes as `finish` does, but gives the draft the name `file`, in the same folder.
  void finish_as(const std::filesystem::path& file);

  /// Throws a std::system_error that names the file. `cause` is a value of errno.
  [[noreturn]] void fail(int cause) const;

 private:
  std::filesystem::path name_;
  /// The file to replace, with links resolved.
  std::filesystem::path target_;
  std::filesystem::path draft_;
  /// The lock on the draft, which tells other processes that it has not been abandoned. There is
  /// none for a device or a pipe, or once the file is finished.
  std::optional<FileLock> lock_;
};

/// Writes `text` to `file`, and leaves any earlier file intact if that fails. Throws
/// std::system_error.
void write_file(const std::filesystem::path& file, std::string_view text);

/// Removes the drafts in `folder` that killed processes have left behind, provided that `is_ours`
/// accepts the name of the file that they were to become.
void remove_abandoned_drafts(const std::filesystem::path& folder,
                             const std::function<bool(std::string_view name)>& is_ours);
/// Removes the drafts of `file` that killed processes have left behind.
void remove_abandoned_drafts(const std::filesystem::path& file);

}  // namespace epicycle::os

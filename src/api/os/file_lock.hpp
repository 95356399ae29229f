// Locks a file against other processes and threads, for no longer than its holder lives.
#pragma once

#include <cstdint>
#include <filesystem>

namespace epicycle::os {

/// A FileLock is an exclusive lock on a file. It keeps out only other FileLocks, and not readers or
/// writers. The system releases it if the process is killed.
class FileLock {
 public:
  /// Creates the file if it is missing, and tries to lock it without waiting. Throws
  /// std::system_error if the file cannot be opened for writing.
  explicit FileLock(std::filesystem::path file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock() { release(); }

  /// Returns false if somebody else held the lock, or once it has been released.
  [[nodiscard]] bool is_held() const { return handle_ != no_handle; }

  /// Deletes the file and releases the lock. It does nothing unless the lock is held.
  void remove_file();

 private:
  static constexpr std::intptr_t no_handle = -1;

  void release();

  std::filesystem::path file_;
  /// The open file: a descriptor, or on Windows a HANDLE.
  std::intptr_t handle_ = no_handle;
};

}  // namespace epicycle::os

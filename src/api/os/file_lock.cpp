// Boost's `file_lock` does not serve here. On POSIX it does not keep out other threads, and it is
// lost as soon as the process closes any descriptor of the file. On Windows it blocks writing.
#include "api/os/file_lock.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace epicycle::os {

#ifdef _WIN32

FileLock::FileLock(std::filesystem::path file) : file_(std::move(file)) {
  HANDLE handle = CreateFileW(file_.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) {
    const int cause = GetLastError() == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    throw std::system_error(cause, std::generic_category(), "cannot write " + file_.string());
  }
  handle_ = reinterpret_cast<std::intptr_t>(handle);
  // Nobody else can write to a locked byte, so the lock is on one far beyond the file's end.
  if (LockFile(handle, 0, MAXLONG, 1, 0) == 0) release();
}

void FileLock::release() {
  if (is_held()) CloseHandle(reinterpret_cast<HANDLE>(std::exchange(handle_, no_handle)));
}

void FileLock::remove_file() {
  if (!is_held()) return;
  // Windows deletes no open file, so this fails harmlessly if somebody else has just locked it.
  release();
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

#else

FileLock::FileLock(std::filesystem::path file) : file_(std::move(file)) {
  for (;;) {
    const int descriptor = open(file_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor == -1) {
      const int cause = errno;
      throw std::system_error(cause, std::generic_category(), "cannot write " + file_.string());
    }
    handle_ = descriptor;
    // Any other error means that the file system has no locks, which must not make it unusable.
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      release();
      return;
    }
    // The last holder may have deleted the file since we opened it, and then it must be made anew.
    if (struct stat status{}; fstat(descriptor, &status) != 0 || status.st_nlink > 0) return;
    release();
  }
}

void FileLock::release() {
  if (is_held()) close(static_cast<int>(std::exchange(handle_, no_handle)));
}

void FileLock::remove_file() {
  std::error_code ignored;
  if (is_held()) std::filesystem::remove(file_, ignored);
  release();
}

#endif

}  // namespace epicycle::os

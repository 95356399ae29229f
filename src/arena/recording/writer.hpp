#pragma once

#include <zlib.h>

#include <filesystem>
#include <memory>
#include <string_view>

#include "api/os/output_file.hpp"

namespace epicycle::arena {

/// A file in the official recorder's format: gzip of one message a line, written as they come.
class RecordingWriter {
 public:
  /// Throws UsageError if the file holds anything but a recording, and std::system_error if it
  /// cannot be written.
  explicit RecordingWriter(const std::filesystem::path& path);

  /// A failure must not end the battle, so it is left for `close` to report.
  void write(std::string_view message);

  /// Returns whether there was a turn to keep. If not, or if it throws std::system_error, any
  /// earlier file is as it was.
  bool close();

 private:
  os::OutputFile output_;
  std::unique_ptr<gzFile_s, int (*)(gzFile)> file_;
  bool has_turn_ = false;
  int error_ = 0;
};

}  // namespace epicycle::arena

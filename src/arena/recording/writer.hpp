// Writes a recording in the official recorder's format: a gzip file with one message on each line.
#pragma once

#include <zlib.h>

#include <filesystem>
#include <memory>
#include <string_view>

#include "api/os/output_file.hpp"

namespace epicycle::arena {

/// A recording that is being written. Messages are written as they come, so memory does not grow
/// with the battle.
class RecordingWriter {
 public:
  /// Opens the file. Throws UsageError if it already holds anything but a recording, and
  /// std::system_error if it cannot be written.
  explicit RecordingWriter(const std::filesystem::path& path,
                           os::OutputFile::NewFile new_file = os::OutputFile::NewFile::in_place);

  /// Appends a message. A failure to write must not end the battle, so it is left for `close` to
  /// report.
  void write(std::string_view message);

  /// Finishes the file, and returns whether it holds a turn. If it holds none, or if writing failed
  /// and this throws std::system_error, any earlier file at the path is left as it was.
  /// If `final_path` is given, the recording gets that name, which must be in the same folder.
  bool close(const std::filesystem::path& final_path = {});

 private:
  os::OutputFile output_;
  std::unique_ptr<gzFile_s, int (*)(gzFile)> file_;
  bool has_turn_ = false;
  int error_ = 0;
};

}  // namespace epicycle::arena

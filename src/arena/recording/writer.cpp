#include "arena/recording/writer.hpp"

#include <cerrno>
#include <fstream>

#include "arena/recording/line_reader.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena {
namespace {

bool is_of_type(std::string_view message, const std::string& type) {
  return message.find('"' + type + '"') != std::string_view::npos;
}

bool is_recording(const std::filesystem::path& path) try {
  std::ifstream file(path, std::ios::binary);
  const std::string first = LineReader(file).next().value_or("");
  return first.starts_with('{') && is_of_type(first, "GameStartedEventForObserver");
} catch (const BadRecording&) {
  return false;
}

std::filesystem::path replaceable(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(path, ignored) &&
      !std::filesystem::is_empty(path, ignored) && !is_recording(path)) {
    throw UsageError(path.string() +
                     " exists and is not a recording; remove it, or record to another file");
  }
  return path;
}

}  // namespace

// The 1 in "wb1" is the fastest compression level. A file is about a tenth larger than at level 3.
RecordingWriter::RecordingWriter(const std::filesystem::path& path,
                                 os::OutputFile::NewFile new_file)
    : output_(replaceable(path), new_file),
      file_(gzopen(output_.draft().string().c_str(), "wb1"), gzclose) {
  if (!file_) output_.fail(errno);
}

void RecordingWriter::write(std::string_view message) {
  if (error_ != 0) return;
  has_turn_ = has_turn_ || is_of_type(message, "TickEventForObserver");
  // Each finished round is flushed, so that it survives if the process is killed.
  const bool ends_round = is_of_type(message, "RoundEndedEventForObserver");
  if (gzfwrite(message.data(), 1, message.size(), file_.get()) != message.size() ||
      gzputc(file_.get(), '\n') < 0 || (ends_round && gzflush(file_.get(), Z_SYNC_FLUSH) != Z_OK)) {
    error_ = errno;
  }
}

bool RecordingWriter::close(const std::filesystem::path& final_path) {
  if (gzclose(file_.release()) != Z_OK && error_ == 0) error_ = errno;
  if (!has_turn_) return false;
  if (error_ != 0) output_.fail(error_);
  if (final_path.empty()) {
    output_.finish();
  } else {
    output_.finish_as(final_path);
  }
  return true;
}

}  // namespace epicycle::arena

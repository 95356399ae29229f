#include "arena/recording/line_reader.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "api/protocol/codec.hpp"
#include "api/protocol/text.hpp"

namespace epicycle::arena {
namespace {

constexpr std::size_t block_bytes = 1 << 16;

/// Throws BadRecording, with the remedy, if a file's first line shows one of the two common
/// mistakes. The JSON parser could only say that such a line is not JSON.
void reject_other_formats(std::string_view first_line) {
  if (first_line.starts_with("PK\3\4")) throw BadRecording("is a zip archive; unpack it first");
  using namespace std::string_view_literals;
  for (const std::string_view start : {"\xff\xfe"sv, "\xfe\xff"sv, "{\0"sv, "\0{"sv}) {
    if (!first_line.starts_with(start)) continue;
    throw BadRecording("is UTF-16 text; save it as UTF-8, or use the .battle.gz that it came from");
  }
}

}  // namespace

LineReader::LineReader(std::istream& file)
    : file_(file), block_(block_bytes, '\0'), inflated_(block_bytes, '\0'), text_(read_block()) {
  is_gzip_ = text_.starts_with("\x1f\x8b");
  if (!is_gzip_) return;
  constexpr int gzip_wrapper = 16;
  if (inflateInit2(&gzip_, MAX_WBITS + gzip_wrapper) != Z_OK) throw std::bad_alloc();
  gzip_.next_in = reinterpret_cast<Bytef*>(block_.data());
  gzip_.avail_in = static_cast<uInt>(std::exchange(text_, {}).size());
}

LineReader::~LineReader() {
  if (is_gzip_) inflateEnd(&gzip_);
}

std::optional<std::string> LineReader::next() {
  while (in_long_line_) read_line();
  while (refill()) {
    ++number_;
    std::string line = read_line();
    if (number_ == 1) reject_other_formats(line);
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (in_long_line_) return line;
    if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
    if (line.find_first_not_of(" \t\r") != std::string::npos) return protocol::valid_utf8(line);
  }
  return std::nullopt;
}

std::string LineReader::read_line() {
  std::string line;
  in_long_line_ = false;
  while (refill()) {
    const std::size_t end = text_.find('\n');
    line += text_.substr(0, end);
    if (end != std::string_view::npos) {
      text_.remove_prefix(end + 1);
      return line;
    }
    text_ = {};
    in_long_line_ = line.size() > protocol::max_message_bytes;
    if (in_long_line_) return line;
  }
  ran_out_ = true;
  return line;
}

bool LineReader::refill() {
  if (text_.empty()) text_ = is_gzip_ ? inflate_block() : read_block();
  return !text_.empty();
}

std::string_view LineReader::read_block() {
  file_.read(block_.data(), block_bytes);
  if (file_.bad()) throw BadRecording("cannot be read");
  return {block_.data(), static_cast<std::size_t>(file_.gcount())};
}

std::string_view LineReader::inflate_block() {
  gzip_.next_out = reinterpret_cast<Bytef*>(inflated_.data());
  gzip_.avail_out = block_bytes;
  while (gzip_.avail_out > 0 && !gzip_failed_) {
    if (gzip_.avail_in == 0) {
      gzip_.next_in = reinterpret_cast<Bytef*>(block_.data());
      gzip_.avail_in = static_cast<uInt>(read_block().size());
    }
    const int outcome = inflate(&gzip_, Z_NO_FLUSH);
    if (outcome == Z_STREAM_END) {
      // Gzip files that were joined with `cat` count as one file, so reading goes on.
      ++whole_members_;
      inflateReset(&gzip_);
    } else if (outcome != Z_OK) {
      gzip_failed_ = true;
      const bool is_padding = whole_members_ > 0 && gzip_.total_out == 0;
      damaged_ = outcome != Z_BUF_ERROR && !is_padding;
    }
  }
  return {inflated_.data(), block_bytes - gzip_.avail_out};
}

}  // namespace epicycle::arena

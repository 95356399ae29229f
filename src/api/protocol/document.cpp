// Messages are parsed with Boost.JSON, which is several times as fast on a tick as nlohmann-json,
// and can put all its values in one block of memory.
#include "api/protocol/document.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include <fmt/format.h>
#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/value_stack.hpp>

#include "api/os/from_chars.hpp"
#include "api/protocol/codec.hpp"

namespace epicycle::protocol {

struct Document::Tree {
  /// This block holds an ordinary tick. A larger message takes more memory from the heap.
  std::array<unsigned char, 8192> block;
  boost::json::monotonic_resource memory{block.data(), block.size()};
  boost::json::value root = boost::json::value(boost::json::storage_ptr(&memory));
};

namespace {

/// TreeBuilder builds the tree as Boost's own parser does. It also counts the values, and rounds
/// numbers exactly, which Boost's parser cannot do before Boost 1.83.
class TreeBuilder {
 public:
  using Text = boost::json::string_view;
  using Error = boost::system::error_code;

  static constexpr std::size_t max_object_size = max_list_length;
  static constexpr std::size_t max_array_size = max_list_length;
  static constexpr std::size_t max_key_size = max_message_bytes;
  static constexpr std::size_t max_string_size = max_message_bytes;

  explicit TreeBuilder(Document::Tree& tree) { stack_.reset(&tree.memory); }

  boost::json::value release() { return stack_.release(); }

  bool on_object_end(std::size_t size, Error&) { return stack_.push_object(size), count(size); }
  bool on_array_end(std::size_t size, Error&) { return stack_.push_array(size), count(size); }
  bool on_key_part(Text part, std::size_t, Error&) { return stack_.push_chars(part), true; }
  bool on_key(Text rest, std::size_t, Error&) { return stack_.push_key(rest), true; }
  bool on_string_part(Text part, std::size_t, Error&) { return stack_.push_chars(part), true; }
  bool on_string(Text rest, std::size_t, Error&) { return stack_.push_string(rest), true; }
  bool on_bool(bool value, Error&) { return stack_.push_bool(value), true; }
  bool on_null(Error&) { return stack_.push_null(), true; }
  bool on_int64(std::int64_t, Text digits, Error& error) { return on_double(0, digits, error); }
  bool on_uint64(std::uint64_t, Text digits, Error& error) { return on_double(0, digits, error); }

  /// Parses the digits again, exactly. A number that is out of range keeps Boost's value, which is
  /// 0 or infinite.
  bool on_double(double value, Text digits, Error&) {
    os::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (!std::isfinite(value)) throw MalformedMessage("it holds a number that is too large");
    stack_.push_double(value);
    return true;
  }

  static bool on_document_begin(Error&) { return true; }
  static bool on_document_end(Error&) { return true; }
  static bool on_object_begin(Error&) { return true; }
  static bool on_array_begin(Error&) { return true; }
  // These three are never needed: the parser gets the whole text at once, and comments are off.
  static bool on_number_part(Text, Error&) { return true; }
  static bool on_comment_part(Text, Error&) { return true; }
  static bool on_comment(Text, Error&) { return true; }

 private:
  bool count(std::size_t members) {
    values_ += members;
    if (values_ <= max_message_values) return true;
    throw MalformedMessage(fmt::format("it holds more than {} values", max_message_values));
  }

  alignas(boost::json::value) std::array<unsigned char, 4096> block_;
  boost::json::value_stack stack_{{}, block_.data(), block_.size()};
  std::size_t values_ = 0;
};

std::string describe_fault(boost::system::error_code error, std::size_t bytes_read) {
  using Fault = boost::json::error;
  if (error == Fault::too_deep) {
    return fmt::format("it nests deeper than {} levels", max_message_depth);
  }
  if (error == Fault::array_too_large || error == Fault::object_too_large) {
    return fmt::format("it holds a list or an object of more than {} members", max_list_length);
  }
  return fmt::format("it is not JSON at byte {}", bytes_read + 1);
}

}  // namespace

Document::Document(std::unique_ptr<Tree> tree) : tree_(std::move(tree)) {}
Document::~Document() = default;

const boost::json::value& Document::root() const { return tree_->root; }

Document parse_message(std::string_view text) {
  if (text.size() > max_message_bytes) {
    throw MalformedMessage(fmt::format("it is longer than {} bytes", max_message_bytes));
  }
  auto tree = std::make_unique_for_overwrite<Document::Tree>();
  boost::json::parse_options options;
  options.max_depth = max_message_depth;
  boost::json::basic_parser<TreeBuilder> parser(options, *tree);
  boost::system::error_code error;
  const std::size_t done = parser.write_some(/*more=*/false, text.data(), text.size(), error);
  if (error || done < text.size()) throw MalformedMessage(describe_fault(error, done));
  tree->root = parser.handler().release();
  return Document(std::move(tree));
}

}  // namespace epicycle::protocol

// Parses the text of a message into JSON values, within the limits that codec.hpp sets.
#pragma once

#include <memory>
#include <string_view>

#include <boost/json/fwd.hpp>

namespace epicycle::protocol {

/// A Document is parsed JSON, from which a Reader takes values. Every number in it is a finite
/// double.
class Document {
 public:
  struct Tree;

  explicit Document(std::unique_ptr<Tree> tree);
  ~Document();

  [[nodiscard]] const boost::json::value& root() const;

 private:
  std::unique_ptr<Tree> tree_;
};

/// Parses `text`. Throws MalformedMessage if it is not JSON, or if it exceeds a limit.
Document parse_message(std::string_view text);

}  // namespace epicycle::protocol

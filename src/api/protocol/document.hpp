#pragma once

#include <memory>
#include <string_view>

#include <boost/json/fwd.hpp>

namespace epicycle::protocol {

/// Parsed JSON, for a Reader. Every number in it is a finite double.
class Document {
 public:
  struct Tree;

  explicit Document(std::unique_ptr<Tree> tree);
  ~Document();

  [[nodiscard]] const boost::json::value& root() const;

 private:
  std::unique_ptr<Tree> tree_;
};

/// The JSON in `text`, if it is within the limits. Throws MalformedMessage.
Document parse_message(std::string_view text);

}  // namespace epicycle::protocol

#include "arena/report/parcel.hpp"

#include <zlib.h>

#include <new>
#include <vector>

#include <fmt/format.h>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace epicycle::arena::report {

std::string json_text(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// With no `<` in it, no text can end the element.
std::string json_element(std::string_view id, const nlohmann::json& value) {
  std::string element = fmt::format(R"(<script type="application/json" id="{}">)", id);
  for (const char letter : json_text(value)) {
    element += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return element + "</script>\n";
}

std::string parcel_element(std::string_view id, std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::vector<Bytef> packed(size);
  if (compress(packed.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const Bytef*, 6, 8>>;
  return fmt::format("<script type=\"text/plain\" id=\"{}\">{}</script>\n", id,
                     std::string(Base64(packed.data()), Base64(packed.data() + size)));
}

}  // namespace epicycle::arena::report

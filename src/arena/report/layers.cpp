#include "arena/report/layers.hpp"

#include <algorithm>
#include <string_view>

#include "api/protocol/text.hpp"

namespace epicycle::arena::report {
namespace {

constexpr std::size_t most_layers = 120;
constexpr std::size_t longest_layer_name = 200;

/// Returns the value of a tag's attribute, or an empty string if the tag does not have it.
std::string_view attribute_of(std::string_view tag, std::string_view name) {
  const std::size_t start = tag.find(' ' + std::string(name) + '=');
  if (start == std::string_view::npos) return {};
  const std::string_view quoted = tag.substr(start + name.size() + 2);
  return quoted.empty() ? quoted : quoted.substr(1, quoted.find(quoted[0], 1) - 1);
}

}  // namespace

void add_layers(std::vector<Layer>& layers, const Drawing& drawing) {
  std::string_view rest = drawing.svg;
  while (layers.size() < most_layers) {
    const std::size_t start = rest.find("<g ");
    if (start == std::string_view::npos) return;
    const std::string_view tag = rest.substr(start, rest.find('>', start) - start);
    rest.remove_prefix(start + tag.size());

    const std::string_view name = attribute_of(tag, "class").substr(0, longest_layer_name);
    std::string_view color = attribute_of(tag, "stroke");
    if (!protocol::is_hex_color(color)) color = attribute_of(tag, "fill");
    const bool is_known = std::ranges::any_of(
        layers, [&](const Layer& layer) { return layer.bot == drawing.bot && layer.name == name; });
    if (is_known || name.empty() || !protocol::is_hex_color(color)) continue;
    layers.push_back({drawing.bot, std::string(name), std::string(color)});
  }
}

}  // namespace epicycle::arena::report

// How data is put into the page.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace epicycle::arena::report {

std::string json_text(const nlohmann::json& value);

/// Plain JSON, which the page reads at once.
std::string json_element(std::string_view id, const nlohmann::json& value);

/// Bytes, deflated and in base64, which the page unpacks when it wants them.
std::string parcel_element(std::string_view id, std::string_view bytes);

}  // namespace epicycle::arena::report

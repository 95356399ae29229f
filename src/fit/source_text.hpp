#pragma once

#include <string>

#include "learning/calibration.hpp"

namespace epicycle::fit {

/// The text of src/learning/fitted.cpp.
std::string source_text(const Calibration& calibration);

}  // namespace epicycle::fit

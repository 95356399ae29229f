// Provides `from_chars` for doubles on every platform. Apple's C++ library lacks it, so there it
// comes from fast_float.
#pragma once

#include <charconv>

#ifndef __cpp_lib_to_chars
#include <fast_float/fast_float.h>
#endif

namespace epicycle::os {

template <class Number>
std::from_chars_result from_chars(const char* first, const char* last, Number& number) {
  return std::from_chars(first, last, number);
}

#ifndef __cpp_lib_to_chars
inline std::from_chars_result from_chars(const char* first, const char* last, double& number) {
  const auto [end, error] = fast_float::from_chars(first, last, number);
  return {end, error};
}
#endif

}  // namespace epicycle::os

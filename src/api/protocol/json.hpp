// A type's wire form is declared once, as a `fields(io, value)` function that names its members.
// Called with a Reader it decodes the value, and with a Writer it encodes it.
#pragma once

#include <concepts>
#include <type_traits>

#include "api/protocol/codec.hpp"
#include "api/protocol/reader.hpp"
#include "api/protocol/writer.hpp"

namespace epicycle::protocol {

/// `T` or `const T`, so that one `fields` function serves both directions.
template <class Value, class T>
concept Is = std::same_as<std::remove_const_t<Value>, T>;

}  // namespace epicycle::protocol

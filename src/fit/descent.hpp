#pragma once

#include <span>

#include "fit/exam.hpp"

namespace epicycle::fit {

/// The view that does best on `courses`, found by `steps` of Adam (Kingma and Ba, 2015) from
/// `start`. A pull back towards `start` keeps features that these few opponents happen not to need.
View fit_view(const View& start, Memory::Size size, std::span<const Course* const> courses,
              std::size_t steps);

}  // namespace epicycle::fit

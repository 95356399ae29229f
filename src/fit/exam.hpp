#pragma once

#include <array>
#include <cstddef>

#include "fit/lessons.hpp"
#include "learning/memory.hpp"

namespace epicycle::fit {

/// The logarithms of a view's numbers: its weights, its exponents, and then the rest.
using Parameters = std::array<double, 2 * feature_count + 3>;

Parameters parameters_of(const View& view);
View view_of(const Parameters& parameters);

struct Marks {
  /// The mean of log(chance given to the right answer / chance under an even spread), in nats.
  double score = 0;
  /// Its slope, with the choice of neighbours held fixed.
  Parameters slope{};
};

/// Replays a course through the bot's own memory, and marks at most `most_questions` of its
/// questions, evenly spaced from one that `phase` chooses.
Marks sit_exam(const View& view, Memory::Size size, const Course& course,
               std::size_t most_questions, std::size_t phase);

}  // namespace epicycle::fit

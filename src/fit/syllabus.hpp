// Which view is fitted to what, and against whom.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fit/lessons.hpp"
#include "learning/memory.hpp"

namespace epicycle::fit {

struct Subject {
  std::string_view name;
  View Calibration::* view;
  Course Lessons::* course;
  Memory::Size size;
  std::vector<std::string> teachers;
  /// Opponents that the fit never sees, on which it is checked.
  std::vector<std::string> examiners;
};

std::vector<Subject> syllabus();

/// The opponents from which the danger models get their priors: mostly simple, as in the wild.
std::vector<std::string> prior_teachers();

/// Every feature and every danger model alike. The fit plays its battles with this and starts from
/// it, so its result does not depend on the numbers that it replaces.
Calibration plain_calibration();

}  // namespace epicycle::fit

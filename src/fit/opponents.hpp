// Which weights is fitted to what, and against whom.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fit/training_set.hpp"
#include "learning/knn.hpp"

namespace epicycle::fit {

struct Subject {
  std::string_view name;
  KnnWeights Calibration::* weights;
  TrainingSet TrainingSets::* set;
  Knn::Size size;
  std::vector<std::string> training;
  /// Opponents that the fit never sees, on which it is checked.
  std::vector<std::string> validation;
};

std::vector<Subject> syllabus();

/// The opponents from which the danger models get their priors: mostly simple, as in the wild.
std::vector<std::string> prior_opponents();

/// Every feature and every danger model alike. The fit plays its battles with this and starts from
/// it, so its result does not depend on the numbers that it replaces.
Calibration plain_calibration();

}  // namespace epicycle::fit

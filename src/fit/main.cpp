// Fits the calibration. It prints the source file, and on stderr how well the fit does on opponents
// that it has not seen, among them any bot directories that are given as arguments.
#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <map>
#include <thread>

#include "arena/tournament/parallel.hpp"
#include "fit/descent.hpp"
#include "fit/opponents.hpp"
#include "fit/source_text.hpp"

namespace epicycle::fit {
namespace {

constexpr int rounds = 20;
constexpr std::size_t steps = 120;

using Library = std::map<std::string, TrainingSets>;

void for_each_index(std::size_t count, auto job) {
  const auto threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  arena::run_in_parallel(0, count, threads, [&](std::size_t index) {
    job(index);
    return true;
  });
}

Library play_battles(const std::vector<Subject>& subjects) {
  Library library;
  for (const Subject& subject : subjects) {
    for (const std::string& name : subject.training) library.try_emplace(name);
    for (const std::string& name : subject.validation) library.try_emplace(name);
  }
  for (const std::string& name : prior_opponents()) library.try_emplace(name);
  const Calibration plain = plain_calibration();
  for_each_index(library.size(), [&](std::size_t index) {
    auto& [name, sets] = *std::next(library.begin(), static_cast<std::ptrdiff_t>(index));
    sets = collect_training_sets(name, plain, rounds, 1);
  });
  return library;
}

// A model's prior is the weight that it earns on average.
void fit_priors(const Library& library, Calibration& calibration) {
  const std::vector<std::string> training = prior_opponents();
  calibration.danger_priors = {};
  for (const std::string& name : training) {
    for (std::size_t m = 0; m < danger_model_count; ++m) {
      calibration.danger_priors[m] +=
          library.at(name).model_weights[m] / static_cast<double>(training.size());
    }
  }
}

void report(const Subject& subject, const Library& library, const KnnWeights& fitted) {
  const KnnWeights plain = plain_calibration().*subject.weights;
  for (const std::string& name : subject.validation) {
    const auto score = [&](const KnnWeights& weights) {
      return evaluate(weights, subject.size, library.at(name).*subject.set, 3000, 0).score;
    };
    fmt::print(stderr, "{:16} {:28} {:7.3f} {:7.3f}\n", subject.name, name, score(plain),
               score(fitted));
  }
}

void run(const std::vector<std::string>& directories) {
  std::vector<Subject> subjects = syllabus();
  for (Subject& subject : subjects) {
    subject.validation.insert(subject.validation.end(), directories.begin(), directories.end());
  }
  const Library library = play_battles(subjects);

  Calibration calibration = plain_calibration();
  fit_priors(library, calibration);
  for_each_index(subjects.size(), [&](std::size_t index) {
    const Subject& subject = subjects[index];
    std::vector<const TrainingSet*> sets;
    sets.reserve(subject.training.size());
    for (const std::string& name : subject.training)
      sets.push_back(&(library.at(name).*subject.set));
    KnnWeights& weights = calibration.*subject.weights;
    weights = fit_weights(weights, subject.size, sets, steps);
  });

  fmt::print(stderr, "{:16} {:28} {:>7} {:>7}  (nats a wave)\n", "weights", "left out", "plain",
             "fitted");
  for (const Subject& subject : subjects) report(subject, library, calibration.*subject.weights);
  fmt::print("{}", source_text(calibration));
}

}  // namespace
}  // namespace epicycle::fit

int main(int argc, char** argv) try {
  epicycle::fit::run({argv + 1, argv + argc});
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "epicycle-fit: %s\n", error.what());
  return 1;
}

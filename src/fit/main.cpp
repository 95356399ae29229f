// Usage: epicycle-fit MODELS_FOLDER [BOT_DIRECTORY...]
//
// Fits the models of the table, and rewrites fitted.cpp and the priors of table.cpp in that folder.
// It prints the loss on opponents that the fit has not seen, among them any bot directories given.
#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <thread>

#include "arena/tournament/parallel.hpp"
#include "fit/descent.hpp"
#include "fit/opponents.hpp"
#include "fit/source_text.hpp"
#include "models/table.hpp"
#include "os/os.hpp"
#include "os/output_file.hpp"

namespace epicycle::fit {
namespace {

constexpr int rounds = 20;
constexpr std::size_t steps = 120;

using Logs = std::map<std::string, BattleLog>;

void for_each_index(std::size_t count, auto job) {
  const auto threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  arena::run_in_parallel(0, count, threads, [&](std::size_t index) {
    job(index);
    return true;
  });
}

// Every feature and every danger model alike. The fit plays its battles with these and starts from
// them, so its result does not depend on the numbers that it replaces.
std::vector<ModelSpec> plain_models() {
  std::vector<ModelSpec> models(model_table().begin(), model_table().end());
  const auto dangers = std::ranges::count(models, Role::danger, &ModelSpec::role);
  for (ModelSpec& model : models) {
    model.weights = KnnWeights::plain(model.features);
    if (model.role == Role::danger) model.prior = 1.0 / static_cast<double>(dangers);
  }
  return models;
}

Logs play_battles(ModelTable models, std::vector<std::string> names) {
  const auto add = [&](const auto& more) { names.insert(names.end(), more.begin(), more.end()); };
  add(prior_opponents());
  for (const ModelSpec& model : models) {
    add(opponents_of(model).training);
    add(opponents_of(model).validation);
  }
  Logs logs;
  for (const std::string& name : names) logs.try_emplace(name);
  for_each_index(logs.size(), [&](std::size_t index) {
    auto& [name, log] = *std::next(logs.begin(), static_cast<std::ptrdiff_t>(index));
    log = log_battle(name, models, rounds, 1);
  });
  return logs;
}

// A danger model's prior is the weight that it earns on average.
void fit_priors(const Logs& logs, std::span<ModelSpec> models) {
  const std::vector<std::string> names = prior_opponents();
  std::size_t index = 0;
  for (ModelSpec& model : models) {
    if (model.role != Role::danger) continue;
    model.prior = 0;
    for (const std::string& name : names) {
      model.prior += logs.at(name).danger_weights[index] / static_cast<double>(names.size());
    }
    ++index;
  }
}

void fit_model(const Logs& logs, ModelSpec& model) {
  std::vector<const TrainingSet*> sets;
  for (const std::string& name : opponents_of(model).training) {
    sets.push_back(&logs.at(name).set_for(model));
  }
  model.weights = fit_weights(model, sets, steps);
}

void print_losses(const Logs& logs, const ModelSpec& model, std::span<const std::string> names) {
  for (const std::string& name : names) {
    const auto loss = [&](const KnnWeights& weights) {
      return evaluate(weights, model.size, logs.at(name).set_for(model), 3000, 0).value;
    };
    fmt::print("{:16} {:28} {:7.3f} {:7.3f}\n", model.name, name,
               loss(KnnWeights::plain(model.features)), loss(model.weights));
  }
}

void run(const std::filesystem::path& folder, const std::vector<std::string>& directories) {
  const std::string table = os::read_file(folder / "table.cpp", std::size_t{1} << 20);
  std::vector<ModelSpec> models = plain_models();
  const Logs logs = play_battles(models, directories);
  fit_priors(logs, models);
  for_each_index(models.size(), [&](std::size_t index) {
    if (is_fitted(models[index])) fit_model(logs, models[index]);
  });

  fmt::print("{:16} {:28} {:>7} {:>7}  (loss, in nats a wave)\n", "model", "left out", "plain",
             "fitted");
  for (const ModelSpec& model : models) {
    if (!is_fitted(model)) continue;
    print_losses(logs, model, opponents_of(model).validation);
    print_losses(logs, model, directories);
  }
  os::write_file(folder / "table.cpp", with_priors(table, models));
  os::write_file(folder / "fitted.cpp", fitted_text(models));
}

}  // namespace
}  // namespace epicycle::fit

int main(int argc, char** argv) try {
  if (argc < 2) throw std::invalid_argument("give the folder src/models, or use scripts/fit");
  epicycle::fit::run(argv[1], {argv + 2, argv + argc});
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "epicycle-fit: %s\n", error.what());
  return 1;
}

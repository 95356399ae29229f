// Usage: epicycle-fit OUTPUT_FILE TRAINING_FOLDER LEFT_OUT_FOLDER
//
// Fits the models of the table to the recordings in the training folder, and writes the result in
// the form of src/bot/models/fitted.cpp. It prints the loss on the recordings that were left out.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <exception>
#include <filesystem>
#include <fstream>
#include <map>
#include <stdexcept>
#include <thread>

#include "api/os/output_file.hpp"
#include "arena/tournament/parallel.hpp"
#include "bot/models/table.hpp"
#include "fit/fitted_file.hpp"
#include "fit/fitter.hpp"
#include "fit/mix.hpp"

namespace epicycle::fit {
namespace {

namespace fs = std::filesystem;
using SetsByRole = std::map<Role, std::vector<WaveSet>>;

constexpr std::array<std::pair<Role, std::string_view>, 3> roles{
    {{Role::danger, "danger"}, {Role::gun, "gun"}, {Role::melee_gun, "melee gun"}}};

void for_each_index(std::size_t count, auto job) {
  const auto threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  arena::run_in_parallel(0, count, threads, [&](std::size_t index) {
    job(index);
    return true;
  });
}

// Returns the models with every feature weighted alike. The fit starts from these, so that its
// result does not depend on the numbers that it replaces.
std::vector<ModelSpec> plain_models() {
  std::vector<ModelSpec> models(model_table().begin(), model_table().end());
  for (ModelSpec& model : models) {
    if (!model.metric) continue;
    model.metric = std::make_shared<Metric>(KnnWeights::plain(model.features), model.size.capacity);
  }
  return models;
}

std::vector<WaveSet> read_sets(const fs::path& recording, ModelTable models) try {
  std::ifstream file(recording, std::ios::binary);
  return log_battle(arena::read_recorded_bots(file), models);
} catch (const std::exception& error) {
  throw std::runtime_error(fmt::format("{}: {}", recording.string(), error.what()));
}

SetsByRole read_folder(const fs::path& folder, ModelTable models) {
  std::vector<fs::path> recordings;
  for (const fs::path& path : fs::directory_iterator(folder)) {
    if (path.extension() == ".gz") recordings.push_back(path);
  }
  std::ranges::sort(recordings);
  std::vector<std::vector<WaveSet>> logs(recordings.size());
  for_each_index(logs.size(), [&](std::size_t i) { logs[i] = read_sets(recordings[i], models); });

  SetsByRole sets;
  for (std::vector<WaveSet>& log : logs) {
    for (WaveSet& set : log) sets[set.role].push_back(std::move(set));
  }
  for (const auto& [role, name] : roles) {
    if (sets.contains(role)) continue;
    throw std::runtime_error(
        fmt::format("no recording in {} has waves for the {} models", folder.string(), name));
  }
  return sets;
}

// Returns the lines to print.
std::string fit_role(std::string_view name, std::span<ModelSpec> models,
                     std::span<WaveSet> training, std::span<WaveSet> left_out) {
  const auto line = [&](std::string_view of, double plain, double fitted) {
    return fmt::format("{:10} {:30} {:7.3f} {:7.3f}\n", name, of, plain, fitted);
  };
  const double plain_training = answer_queries(models, training);
  const double plain_left_out = answer_queries(models, left_out);
  std::vector<double> plain;
  for (const WaveSet& set : left_out) plain.push_back(Mix(set).loss);

  const int passes = fit_models(models, training);

  std::string text = line(fmt::format("training, after {} passes", passes), plain_training,
                          answer_queries(models, training));
  text += line("left out", plain_left_out, answer_queries(models, left_out));
  for (std::size_t i = 0; i < left_out.size(); ++i) {
    text += line(fmt::format("  {:?}", left_out[i].opponent), plain[i], Mix(left_out[i]).loss);
  }
  return text;
}

void run(const fs::path& output, const fs::path& training_folder, const fs::path& left_out_folder) {
  std::vector<ModelSpec> models = plain_models();
  SetsByRole training = read_folder(training_folder, models);
  SetsByRole left_out = read_folder(left_out_folder, models);

  std::array<std::string, roles.size()> reports;
  for_each_index(roles.size(), [&](std::size_t i) {
    const auto [role, name] = roles[i];
    reports[i] = fit_role(name, models, training.at(role), left_out.at(role));
  });
  fmt::print("{:10} {:30} {:>7} {:>7}  (loss, in nats a wave)\n{}", "models", "opponents", "plain",
             "fitted", fmt::join(reports, ""));
  os::write_file(output, fitted_text(models));
}

}  // namespace
}  // namespace epicycle::fit

int main(int argc, char** argv) try {
  if (argc != 4) throw std::invalid_argument("give a file and two folders, or use scripts/fit");
  epicycle::fit::run(argv[1], argv[2], argv[3]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "epicycle-fit: %s\n", error.what());
  return 1;
}

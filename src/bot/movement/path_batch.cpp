#include "bot/movement/path_batch.hpp"

namespace epicycle {
namespace {

const Setting<double> surf_lateral_fraction("surf.lateral_fraction", 0.9, {0.1, 1},
                                            "The fraction of a path that is taken to go round the "
                                            "shooter, when a later wave is only estimated.");

}  // namespace

PathBatch::PathBatch(const Settings& settings, const PathProblem& problem)
    : problem_(problem), lateral_fraction_(settings[surf_lateral_fraction]) {
  for (std::size_t i = 0; i < problem.waves.size(); ++i) {
    const LoggedWave& wave = problem.waves[i].enemy_wave->wave;
    waves_[i] = {front_of(wave, problem.start.turn), wave.reach};
  }
  constexpr std::size_t usual_blocks = 32;
  blocks_.reserve(usual_blocks);
}

void PathBatch::add(const PartialPath& from, const Leg& leg) {
  if (size_ == blocks_.size() * simd::lane_count) blocks_.emplace_back();
  PathBlock& block = blocks_[size_ / simd::lane_count];
  const std::size_t lane = size_++ % simd::lane_count;
  // A lane that is not used is at its end from the start.
  if (lane == 0) block.end_turn = {};
  const auto set = [lane](simd::Lanes& all, double value) {
    all[lane] = static_cast<float>(value);
  };
  const PredictedBot& bot = from.bot;
  const Vec2 way = problem_.pilots[leg.pilot].way();
  const int origin = problem_.start.turn;
  set(block.x, bot.position.x);
  set(block.y, bot.position.y);
  set(block.heading_x, bot.heading.x);
  set(block.heading_y, bot.heading.y);
  set(block.speed, bot.speed);
  set(block.turn, bot.turn - origin);
  set(block.way_x, way.x);
  set(block.way_y, way.y);
  set(block.start_turn, leg.drives_first ? 0 : leg.switch_turn - origin);
  set(block.stop_turn, (leg.drives_first ? leg.switch_turn : leg.end_turn) - origin);
  set(block.end_turn, leg.end_turn - origin);
  for (std::size_t i = 0; i < problem_.waves.size(); ++i) {
    set(block.swept[i].low, from.swept[i].low);
    set(block.swept[i].high, from.swept[i].high);
  }
}

DrivePaths PathBatch::kernel(std::optional<std::size_t> until) {
  const Pilot& any_pilot = problem_.pilots.front();
  return {any_pilot.field(),
          any_pilot.circling(),
          {waves_.data(), problem_.waves.size()},
          until ? std::optional(waves_[*until].front) : std::nullopt,
          {blocks_.data(), (size_ + simd::lane_count - 1) / simd::lane_count},
          lateral_fraction_};
}

PredictedBot PathBatch::bot(std::size_t index) const {
  const PathBlock& block = blocks_[index / simd::lane_count];
  const std::size_t lane = index % simd::lane_count;
  return {{{block.x[lane], block.y[lane]},
           {block.heading_x[lane], block.heading_y[lane]},
           block.speed[lane]},
          problem_.start.turn + static_cast<int>(block.turn[lane])};
}

}  // namespace epicycle

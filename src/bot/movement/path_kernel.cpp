// The rules are those of driving.hpp and api/waves/wave_front.hpp. This file only feeds them
// with vectors.

#include "bot/movement/path_kernel.hpp"

#include <cmath>

#include "bot/simd/lanes.hpp"
#include "bot/tracking/escape.hpp"

namespace epicycle {
namespace {

using simd::Floats;
using simd::Mask;
using simd::Points;

// The paths of a block that fit into one vector.
struct PathGroup {
  Floats operator[](const simd::Lanes& lanes) const { return Floats::load_aligned(&lanes[first]); }
  void set(simd::Lanes& lanes, Floats value) const { value.store_aligned(&lanes[first]); }
  void set(simd::Lanes& lanes, Mask where, Floats value) const {
    set(lanes, select(where, value, (*this)[lanes]));
  }

  Points position() const { return {(*this)[block->x], (*this)[block->y]}; }
  Points heading() const { return {(*this)[block->heading_x], (*this)[block->heading_y]}; }
  Floats turn() const { return (*this)[block->turn]; }
  Mask moves() const { return (*this)[block->moves] > 0.0F; }

  PathBlock* block;
  std::size_t first;
};

// Works out each path's course for this turn. Returns whether any of them has a turn left to play.
bool steer(const DrivePaths& job, PathGroup paths) {
  PathBlock& block = *paths.block;
  Mask moves = paths.turn() < paths[block.end_turn];
  if (job.last_wave) {
    const Points line = paths.position() - generic::broadcast<Points>(job.last_wave->source);
    moves = moves && !generic::is_past(generic::radius_on(*job.last_wave, paths.turn() + 1.0F),
                                       dot(line, line));
  }
  if (!any(moves)) return false;

  Points course{paths[block.way_x], paths[block.way_y]};
  if (job.circling) {
    const Floats side = paths[block.way_x];
    const Floats retreat = paths[block.way_y];
    course = generic::course_round(job.field, *job.circling, paths.position(), side, retreat);
  }
  paths.set(block.moves, select(moves, Floats(1), Floats(0)));
  paths.set(block.course_x, course.x);
  paths.set(block.course_y, course.y);
  return true;
}

void advance(const Field& field, PathGroup paths) {
  PathBlock& block = *paths.block;
  const Floats turn = paths.turn();
  const Mask go = turn >= paths[block.start_turn] && turn < paths[block.stop_turn];
  const generic::Body<Points> before{paths.position(), paths.heading(), paths[block.speed]};
  const Points course{paths[block.course_x], paths[block.course_y]};
  const generic::Body<Points> body =
      generic::obey(before, generic::follow_course(field, before, course, go));

  const Mask moves = paths.moves();
  paths.set(block.x, moves, body.position.x);
  paths.set(block.y, moves, body.position.y);
  paths.set(block.heading_x, moves, body.heading.x);
  paths.set(block.heading_y, moves, body.heading.y);
  paths.set(block.speed, moves, body.speed);
  paths.set(block.turn, turn + paths[block.moves]);
}

void sweep(const WaveFront& wave, PathGroup paths, PathBlock::Ranges& swept) {
  const auto [touches, low, high] =
      generic::touch(wave, paths.position(), paths.turn(), paths.moves());
  if (!any(touches)) return;
  paths.set(swept.low, touches, min(paths[swept.low], low));
  paths.set(swept.high, touches, max(paths[swept.high], high));
}

// Estimates how far round a wave each bot could still get before the wave arrives.
void estimate_reach(const DrivePaths& job, std::size_t index, PathGroup paths) {
  PathBlock& block = *paths.block;
  const auto& [wave, limits] = job.waves[index];
  const Points line = paths.position() - generic::broadcast<Points>(wave.source);
  const auto single = [](double value) { return Floats(static_cast<float>(value)); };
  const Floats range = generic::at_least(1, sqrt(dot(line, line)));
  const Floats turns =
      generic::divide(range - single(wave.radius), wave.speed) - paths.turn() - 1.0F;
  const Floats speed = paths[block.speed] * generic::sign_of(cross(line, paths.heading()) *
                                                             single(wave.degrees_per_factor));
  const Floats degrees_per_radian = single(job.lateral_fraction) * single(to_degrees(1));
  const Floats factors_per_unit =
      generic::divide(degrees_per_radian, std::abs(wave.degrees_per_factor)) / range;

  const Floats here = generic::factor_along(wave, line);
  const Floats low =
      max(here - generic::distance_in(turns, -speed) * factors_per_unit, single(limits.low));
  const Floats high =
      min(here + generic::distance_in(turns, speed) * factors_per_unit, single(limits.high));
  const Mask is_to_come =
      turns > 0.0F && paths[block.swept[index].low] > paths[block.swept[index].high];
  paths.set(block.reach[index].low, select(is_to_come, min(here, low), Floats(1)));
  paths.set(block.reach[index].high, select(is_to_come, max(here, high), Floats(0)));
}

// Each step of a path has to wait for the last, so the processor is given one short step of every
// group in turn, which it can overlap.
void play_to_the_end(const DrivePaths& job, std::span<PathGroup> groups) {
  while (!groups.empty()) {
    std::size_t moving = 0;
    for (const PathGroup group : groups) {
      if (steer(job, group)) groups[moving++] = group;
    }
    groups = groups.first(moving);
    for (const PathGroup group : groups) advance(job.field, group);
    for (std::size_t i = 0; i < job.waves.size(); ++i) {
      const WaveFront wave = job.waves[i].front;
      for (const PathGroup group : groups) sweep(wave, group, group.block->swept[i]);
    }
  }
}

}  // namespace

template <class InstructionSet>
[[gnu::flatten]] void DrivePaths::operator()(InstructionSet /*set*/) const {
  // With a copy of the arguments, the compiler can see that no store changes them.
  const DrivePaths job = *this;
  // This many blocks fit into the processor's first-level cache.
  constexpr std::size_t blocks_at_once = 12;
  for (std::size_t next = 0; next < paths.size();) {
    PathGroup groups[blocks_at_once * simd::lane_count / Floats::size];
    std::size_t count = 0;
    for (; next < paths.size() && count < std::size(groups); ++next) {
      for (std::size_t first = 0; first < simd::lane_count; first += Floats::size)
        groups[count++] = {&paths[next], first};
    }
    play_to_the_end(job, {groups, count});
  }

  for (std::size_t i = 0; i < waves.size(); ++i) {
    for (PathBlock& block : paths) {
      for (std::size_t first = 0; first < simd::lane_count; first += Floats::size)
        estimate_reach(job, i, {&block, first});
    }
  }
}

template void DrivePaths::operator()(simd::CompiledSet) const;

}  // namespace epicycle

// The kernel of the path search: Pilot::advance and Wave::touch, for a path in each lane. A test
// holds it to them. Only kernels.cpp includes this.
#pragma once

#include "bot/simd/kernels.hpp"
#include "bot/simd/points.hpp"
#include "epicycle/rules.hpp"

namespace epicycle::simd {
namespace {

constexpr auto bot_radius = static_cast<float>(rules::bot_radius);

// The nearer of the two walls across one axis, and the course that grazes it.
struct Wall {
  Wall(const Ground& ground, Floats at, float size)
      : outward(sign_of(at - size / 2)),
        along(at_least(-1, (size / 2 - bot_radius - ground.wall_gap - abs(at - size / 2)) *
                               (1 / ground.wall_stick))),
        across(sqrt(at_least(0, 1.0F - along * along))) {}

  Floats outward, along, across;
};

Points course_round(const Ground& ground, Points position, Floats side, Floats retreat) {
  const Points line{position.x - ground.centre_x, position.y - ground.centre_y};
  const Floats range = at_least(1, sqrt(dot(line, line)));
  const Floats outward =
      at_least(-ground.most_excess, 1.0F - range * (1 / ground.preferred_distance)) * retreat;
  Points course =
      rotated(line, {outward, side}) * (1.0F / (range * sqrt(1.0F + outward * outward)));

  const Wall x(ground, position.x, ground.width);
  const Wall y(ground, position.y, ground.height);
  const Points past_x = Points{x.along, side * x.across} * x.outward;
  const Points past_y = Points{-side * y.across, y.along} * y.outward;
  course = choose(course.x * x.outward > x.along, past_x, course);
  course = choose(course.y * y.outward > y.along, past_y, course);
  return choose(course.x * x.outward > x.along, past_x, course);
}

// The unit vector of the body's fastest turn, by the first terms of the series.
Points sharpest_turn(Floats speed) {
  constexpr auto at_rest = static_cast<float>(to_radians(10));
  constexpr auto loss = static_cast<float>(to_radians(0.75));
  const Floats angle = at_rest - loss * abs(speed);
  const Floats s = angle * angle;
  return {1.0F + s * (-0.5F + s * (1.0F / 24)),
          angle * (1.0F + s * (-1.0F / 6 + s * (1.0F / 120)))};
}

struct Bots {
  Points position, heading;
  Floats speed;
};

Bots follow(const Ground& ground, const Bots& bot, Points course, Mask go) {
  const Floats gear = select(dot(course, bot.heading) < 0.0F, Floats(-1), Floats(1));
  const Floats faster =
      gear * min(abs(bot.speed) + 1.0F, Floats(static_cast<float>(rules::max_speed)));
  const Points ahead = bot.position + bot.heading * faster;
  const Mask drives = go & (bot.speed * gear >= 0.0F) &
                      (abs(ahead.x - ground.width / 2) <= ground.width / 2 - bot_radius) &
                      (abs(ahead.y - ground.height / 2) <= ground.height / 2 - bot_radius);
  const Floats speed = select(drives, faster, Floats(0));
  const Points wanted = course * gear;
  const Points limit = sharpest_turn(speed);
  const Points turned =
      rotated(bot.heading, {limit.x, copysign(limit.y, cross(bot.heading, wanted))});
  return {choose(drives, ahead, bot.position),
          choose(dot(bot.heading, wanted) >= limit.x, wanted, turned), speed};
}

// The lanes of a block that one vector holds.
struct Slice {
  Floats operator[](const Lanes& lanes) const { return Floats::load_aligned(&lanes[first]); }
  void set(Lanes& lanes, Floats value) const { value.store_aligned(&lanes[first]); }
  void set(Lanes& lanes, Mask where, Floats value) const {
    set(lanes, select(where, value, (*this)[lanes]));
  }

  std::size_t first;
};

Mask is_inside(Floats radius, Floats distance2) {
  const Floats inner = radius - bot_radius;
  return (inner > 0.0F) & (distance2 < inner * inner);
}

void touch(const Ring& ring, Points position, Floats turn, Mask moves, Slice slice,
           PathBlock::Swept& swept) {
  const Points line{position.x - ring.x, position.y - ring.y};
  const Floats d2 = dot(line, line);
  const Floats inner = ring.radius + turn * ring.speed;
  const Floats far = inner + (ring.speed + bot_radius);
  const Mask touches = moves & (d2 < far * far) & ~is_inside(inner, d2);
  if (!any(touches)) return;
  const Floats tangent2 = d2 - bot_radius * bot_radius;
  const Floats r = min(max(sqrt(at_least(0, tangent2)), inner), inner + ring.speed);
  // The law of cosines, in a form that keeps its digits in single precision.
  const Floats gap = (d2 - r * r + bot_radius * bot_radius) / (2.0F * sqrt(d2) + 1e-6F);
  const Floats half =
      angle_of({sqrt(d2) - gap, sqrt(at_least(0, bot_radius * bot_radius - gap * gap))}) *
      abs(Floats(ring.factors_a_degree));
  const Points axis{ring.axis_x, ring.axis_y};
  const Floats centre = angle_of({dot(axis, line), cross(axis, line)}) * ring.factors_a_degree;
  slice.set(swept.low, touches, min(slice[swept.low], centre - half));
  slice.set(swept.high, touches, max(slice[swept.high], centre + half));
}

Points position_in(const PathBlock& block, Slice slice) { return {slice[block.x], slice[block.y]}; }
Mask is_moving(const PathBlock& block, Slice slice) { return slice[block.moves] > 0.0F; }

// Returns whether any of the paths has a turn left to play.
bool steer(const PathDrive& drive, PathBlock& block, Slice slice) {
  const Points position = position_in(block, slice);
  const Floats turn = slice[block.turn];
  Mask moves = turn < slice[block.end_turn];
  if (const Ring* ring = drive.last_ring) {
    const Points line{position.x - ring->x, position.y - ring->y};
    moves = moves & ~is_inside(ring->radius + (turn + 1.0F) * ring->speed, dot(line, line));
  }
  if (!any(moves)) return false;
  Points course{slice[block.way_x], slice[block.way_y]};
  if (drive.ground.has_orbit) course = course_round(drive.ground, position, course.x, course.y);
  slice.set(block.moves, select(moves, Floats(1), Floats(0)));
  slice.set(block.course_x, course.x);
  slice.set(block.course_y, course.y);
  return true;
}

void advance(const Ground& ground, PathBlock& block, Slice slice) {
  const Floats turn = slice[block.turn];
  const Bots bot = follow(ground,
                          {position_in(block, slice),
                           {slice[block.heading_x], slice[block.heading_y]},
                           slice[block.speed]},
                          {slice[block.course_x], slice[block.course_y]},
                          (turn >= slice[block.start_turn]) & (turn < slice[block.stop_turn]));
  const Mask moves = is_moving(block, slice);
  slice.set(block.x, moves, bot.position.x);
  slice.set(block.y, moves, bot.position.y);
  slice.set(block.heading_x, moves, bot.heading.x);
  slice.set(block.heading_y, moves, bot.heading.y);
  slice.set(block.speed, moves, bot.speed);
  slice.set(block.turn, turn + slice[block.moves]);
}

// As distance_in.
Floats distance_in(Floats turns, Floats speed) {
  const Floats top(static_cast<float>(rules::max_speed));
  turns = at_least(0, select(speed < 0.0F, turns - 1.0F, turns));
  speed = at_least(0, speed);
  const Floats gaining = min(top - speed, turns);
  return gaining * (speed + (gaining + 1.0F) * 0.5F) + (turns - gaining) * top;
}

void look_ahead(const PathDrive& drive, std::size_t index, PathBlock& block, Slice slice) {
  const Ring& ring = drive.rings[index];
  const Points line{slice[block.x] - ring.x, slice[block.y] - ring.y};
  const Floats range = at_least(1, sqrt(dot(line, line)));
  const Floats turns = (range - ring.radius) * (1 / ring.speed) - slice[block.turn] - 1.0F;
  const Floats circling = cross(line, {slice[block.heading_x], slice[block.heading_y]});
  const Floats speed = slice[block.speed] * sign_of(circling * ring.factors_a_degree);
  const Floats per_unit = abs(Floats(ring.factors_a_degree)) *
                          (drive.lateral_fraction * static_cast<float>(to_degrees(1))) / range;
  const Points axis{ring.axis_x, ring.axis_y};
  const Floats here = angle_of({dot(axis, line), cross(axis, line)}) * ring.factors_a_degree;
  const Floats low = max(here - distance_in(turns, -speed) * per_unit, Floats(ring.reach_low));
  const Floats high = min(here + distance_in(turns, speed) * per_unit, Floats(ring.reach_high));
  const Mask is_to_come =
      (turns > 0.0F) & (slice[block.swept[index].low] > slice[block.swept[index].high]);
  slice.set(block.reach[index].low, select(is_to_come, min(here, low), Floats(1)));
  slice.set(block.reach[index].high, select(is_to_come, max(here, high), Floats(0)));
}

// Each step of a path waits for the last, but the processor can overlap short steps of several.
[[gnu::flatten]] void drive(const PathDrive& drive) {
  constexpr std::size_t lanes = Lanes{}.size();
  constexpr std::size_t blocks_at_once = 12;
  struct Group {
    PathBlock* block;
    Slice slice;
  };
  for (std::size_t next = 0; next < drive.paths.size();) {
    Group groups[blocks_at_once * lanes / Floats::size];
    std::size_t count = 0;
    for (; next < drive.paths.size() && count < std::size(groups); ++next) {
      for (std::size_t first = 0; first < lanes; first += Floats::size) {
        groups[count++] = {&drive.paths[next], {first}};
      }
    }
    while (count > 0) {
      std::size_t moving = 0;
      for (const Group group : std::span(groups, count)) {
        if (steer(drive, *group.block, group.slice)) groups[moving++] = group;
      }
      count = moving;
      for (const auto [block, slice] : std::span(groups, count))
        advance(drive.ground, *block, slice);
      for (std::size_t i = 0; i < drive.rings.size(); ++i) {
        const Ring ring = drive.rings[i];
        for (const auto [block, slice] : std::span(groups, count)) {
          touch(ring, position_in(*block, slice), slice[block->turn], is_moving(*block, slice),
                slice, block->swept[i]);
        }
      }
    }
  }
  for (PathBlock& block : drive.paths) {
    for (std::size_t i = 0; i < drive.rings.size(); ++i) {
      for (std::size_t first = 0; first < lanes; first += Floats::size)
        look_ahead(drive, i, block, {first});
    }
  }
}

}  // namespace
}  // namespace epicycle::simd

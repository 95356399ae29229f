// Lets a test read all rounds of a recording at once, with the arena's reader.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "arena/recording/reader.hpp"

namespace epicycle::arena {

/// The overview and all the rounds of the recording in `bytes`.
struct Reading {
  explicit Reading(const std::string& bytes) {
    std::istringstream stream(bytes);
    overview = read_recording(stream, [this](const Round& round, const Overview& /*so_far*/) {
      rounds.push_back(round);
      return true;
    });
  }

  Overview overview;
  std::vector<Round> rounds;
};

}  // namespace epicycle::arena

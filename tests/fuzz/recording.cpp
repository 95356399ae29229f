// The fuzz target that makes a report from arbitrary bytes, and its seed inputs.
#include <sstream>

#include <nlohmann/json.hpp>

#include "arena/recording/line_reader.hpp"
#include "arena/report/page.hpp"
#include "fuzz/targets.hpp"
#include "support/scratch.hpp"

namespace epicycle::fuzz {
namespace {

/// Returns a short recording from a captured game: the observer's messages, with only the first few
/// ticks in which a bullet hits something.
std::string excerpt(const std::string& capture) {
  constexpr int most_ticks = 8;
  std::istringstream file(capture);
  arena::LineReader lines(file);
  std::string recording;
  int ticks = 0;
  while (const auto line = lines.next()) {
    if (line->find("ForObserver") == std::string::npos) continue;
    const bool is_tick = line->find("TickEvent") != std::string::npos;
    if (is_tick && (line->find("BulletHit") == std::string::npos || ++ticks > most_ticks)) continue;
    nlohmann::json message = nlohmann::json::parse(*line).at("message");
    if (is_tick) message["botStates"][0]["debugGraphics"] = "<svg></script></svg>";
    recording += message.dump() + '\n';
  }
  return recording;
}

}  // namespace

bool report_recording(std::string_view input) {
  std::istringstream file{std::string(input)};
  try {
    const std::string html = arena::report::make_page(file, "fuzzed").html;
    require(html.starts_with(arena::report::page_start), "a report is a page");
    return true;
  } catch (const arena::BadRecording& error) {
    require(std::string_view(error.what()).find('\n') == std::string::npos, "an error is one line");
    return false;
  }
}

std::vector<std::string> recording_seeds() {
  std::vector<std::string> seeds;
  for (const char* game : {"1v1", "melee", "twinduel"}) {
    const std::string capture =
        read_file(EPICYCLE_SOURCE_DIR "/tests/arena/conformance/fixtures/1.1.0-" +
                  std::string(game) + ".jsonl.gz");
    seeds.push_back(excerpt(capture));
    seeds.push_back(capture.substr(0, 4000));
  }
  return seeds;
}

}  // namespace epicycle::fuzz

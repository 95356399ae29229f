// The only file of the arena that sees Settings, so that a new setting recompiles nothing else.
#include "arena/epicycle_factory.hpp"

#include "brain/brain.hpp"
#include "config/load.hpp"
#include "config/settings.hpp"

namespace epicycle::arena {

EpicycleFactory epicycle_factory(const std::filesystem::path& config_file) {
  const Settings settings = config_file.empty() ? default_settings() : load_settings(config_file);
  return {[settings](std::uint64_t seed) { return make_epicycle(settings, seed); },
          settings.team.droid};
}

}  // namespace epicycle::arena

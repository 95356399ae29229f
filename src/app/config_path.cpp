#include "app/config_path.hpp"

#include <cstdlib>

namespace epicycle {

std::optional<std::filesystem::path> config_path(const std::optional<std::string>& flag,
                                                 const char* argv0) {
  namespace fs = std::filesystem;
  if (flag) return *flag;
  if (const char* named = std::getenv("EPICYCLE_CONFIG"); named && *named != '\0') return named;

  // Linux says where the program is even when it was found through PATH.
  const fs::path self = "/proc/self/exe";
  const fs::path program = fs::weakly_canonical(fs::exists(self) ? self : argv0);
  fs::path beside = program.parent_path() / "config.json";
  // A dangling link counts, so that it is reported and not passed over.
  if (!fs::exists(fs::symlink_status(beside))) return std::nullopt;
  return beside;
}

}  // namespace epicycle

// Rewrites the generated files. The CMake target `generate` runs it in the root of the repository.
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "config/generated.hpp"
#include "config/settings_table.hpp"

int main() {
  for (const auto& [path, text] : generated_files(epicycle::Config(epicycle::settings_table()))) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << text << std::flush)) {
      std::perror(path.c_str());
      return EXIT_FAILURE;
    }
  }
}

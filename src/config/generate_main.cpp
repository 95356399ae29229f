// Rewrites the generated files. The CMake target `generate` runs it in the root of the repository.
#include <exception>
#include <iostream>

#include "config/generated.hpp"
#include "os/output_file.hpp"
#include "settings/table.hpp"

int main() try {
  for (const auto& [path, text] : generated_files(epicycle::Config(epicycle::settings_table()))) {
    epicycle::os::write_file(path, text);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

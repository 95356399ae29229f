#include <epicycle/program.hpp>

#include "escort.hpp"

int main() {
  Leader bot;
  return run_program(bot);
}

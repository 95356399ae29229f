#include <epicycle/program.hpp>

#include "circular.hpp"

int main() {
  Circular bot;
  return run_program(bot);
}

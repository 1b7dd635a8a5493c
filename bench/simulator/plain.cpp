#include <vector>

#include "peers.hpp"

double plain_saxpy(unsigned count) {
  const std::vector<float> x(count, 1);
  std::vector<float> y(count, 1);
  return best_seconds_for([&] {
    for (unsigned i = 0; i < count; ++i) {
      y[i] = 2 * x[i] + y[i];
    }
  });
}

double plain_transpose(unsigned side) {
  const std::vector<float> in(std::size_t{side} * side, 1);
  std::vector<float> out(in.size());
  return best_seconds_for([&] {
    for (std::size_t row = 0; row < side; ++row) {
      for (std::size_t column = 0; column < side; ++column) {
        out[column * side + row] = in[row * side + column];
      }
    }
  });
}

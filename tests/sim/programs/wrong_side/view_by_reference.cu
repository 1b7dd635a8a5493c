// Says: device access to host memory
#include <cstdio>
#include <pitfalls/amp.hpp>
#include <vector>

int main() {
  std::vector<int> numbers(100);
  const concurrency::array_view<int> view(numbers);
  try {
    parallel_for_each(view.extent, [&](concurrency::index<1> i) { view[i] = 1; });  // HERE
  } catch (const concurrency::runtime_exception& error) {
    std::puts(error.what());
  }
}

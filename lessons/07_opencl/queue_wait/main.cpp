#include <chrono>
#include <cstdio>
#include <pitfalls/opencl.hpp>
#include <vector>

#include "queue_wait.hpp"

// The kernels run one after another, so their times together cannot exceed the whole call's.
void compare_with_whole_call() {
  const auto start = std::chrono::steady_clock::now();
  const std::vector<Measurement> kernels = time_kernels(std::vector<double>(50, 1.3), 50'000);
  const std::chrono::duration<double, std::milli> call = std::chrono::steady_clock::now() - start;

  double total_ms = 0;
  for (const Measurement& kernel : kernels) {
    total_ms += kernel.running_ms;
  }
  std::printf("The times of %zu shorter kernels add up to %.1f ms, in a call of %.1f ms.\n",
              kernels.size(), total_ms, call.count());
  std::printf("That is %s than twice the call.\n", total_ms > 2 * call.count() ? "more" : "less");
}

int main() {
  return pitfalls::opencl::run_main([] {
    const std::vector<double> inputs(5, 1.3);
    time_kernels(inputs, 1);  // a kernel's first launches pay for setting it up

    std::printf("Five kernels that do the same work:\n");
    for (const Measurement& kernel : time_kernels(inputs, 200'000)) {
      std::printf("  sum %.6f in %6.1f ms\n", kernel.sum, kernel.running_ms);
    }
    compare_with_whole_call();
  });
}

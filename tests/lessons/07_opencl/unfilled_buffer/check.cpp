#include "check/check.hpp"
#include "check/opencl/expect.hpp"

#include "unfilled_buffer.hpp"

namespace {

// A fresh buffer holds huge negative numbers, and the sum for such an input is -1.
void expect_benchmark(const std::vector<double>& inputs, int iterations) {
  std::vector<double> sums;
  const auto journal =
      check::opencl::expect_results_awaited([&] { sums = run_kernels(inputs, iterations); });
  check::opencl::expect_sums(
      inputs, iterations, sums,
      {check::cause_if(!sums.empty() && std::abs(sums.back()) > 2,
                       "some sums come from memory that no kernel had written"),
       check::cause_if(!sums.empty() && check::is_near(-1, sums.back(), 1e-9),
                       "the kernels did not get their inputs: too few bytes, or none, were written "
                       "to the buffer before they ran")});
  check::opencl::expect_launches(journal, inputs.size());
}

}  // namespace

TEST_CASE("the example") {
  expect_benchmark(pitfalls::benchmark::spread_inputs(5), 1000);
}

TEST_CASE("random inputs of many sizes") {
  for (const std::size_t size : {0, 1, 2, 7, 50, 500}) {
    expect_benchmark(check::opencl::random_inputs(size),
                     static_cast<int>(check::random_integer(1, 50)));
  }
}

TEST_CASE("tiny, huge and equal inputs") {
  expect_benchmark(check::opencl::extreme_inputs(), 7);
}

TEST_CASE("the sums come from the kernels") {
  check::opencl::expect_sums_from_kernels(run_kernels);
}

TEST_CASE("very many rounds, and very many inputs") {
  const std::size_t many = check::opencl::count_past_16_bits();
  expect_benchmark(check::opencl::random_inputs(2), static_cast<int>(many));
  expect_benchmark(check::opencl::random_inputs(many), 1);
}

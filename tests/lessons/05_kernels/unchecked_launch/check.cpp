#include "check/check.hpp"

#include <cuda_runtime.h>

#include <pitfalls/cuda_check.hpp>
#include <stdexcept>

#include "unchecked_launch.hpp"

namespace {

using Table = check::DeviceArray<int>;

bool throws(const Table& table, int block_size) {
  try {
    fill_squares(table.data(), static_cast<int>(table.size()), block_size);
  } catch (const std::runtime_error&) {
    return true;
  }
  return false;
}

// A fix may leave an error behind, which reading the table on a GPU would otherwise throw. One
// that the code said nothing of is left for the simulator to find.
std::vector<int> read(const Table& table, bool threw = false) {
  if (threw || !check::on_simulator()) {
    cudaGetLastError();
  }
  return table.read();
}

void expect_filled(std::size_t count, int block_size) {
  const Table table(count);
  fill_squares(table.data(), static_cast<int>(count), block_size);
  std::vector<int> expected(count);
  for (std::size_t i = 0; i < count; ++i) {
    expected[i] = static_cast<int>(i * i);
  }
  check::expect_equal(expected, read(table), {check::input("block size", block_size)});
}

void expect_refused(int block_size) {
  const Table table(std::vector<int>(2000, 0));
  const bool threw = throws(table, block_size);
  const bool untouched = read(table, threw) == std::vector<int>(table.size(), 0);
  check::expect(
      threw,
      fmt::format("Blocks of {} threads cannot run, but fill_squares threw nothing.", block_size),
      {check::cause_if(untouched, "the launch was refused, and nothing asked whether it was"),
       check::cause("another block size was used, and the caller was not told")});
}

}  // namespace

TEST_CASE("the example") {
  expect_filled(2000, 500);
  expect_filled(2000, 1000);
  expect_refused(2000);
}

TEST_CASE("sizes that can run are not refused") {
  for (const std::size_t count : check::edge_sizes) {
    expect_filled(count, static_cast<int>(check::random_integer(1, 1024)));
  }
  expect_filled(7, 1);
  expect_filled(check::large_size(40'000), 1024);
}

TEST_CASE("every size that cannot run is refused") {
  expect_refused(1025);
  expect_refused(static_cast<int>(check::random_integer(1026, 100'000)));
}

TEST_CASE("the caller can try again") {
  const Table table(2000);
  throws(table, 2000);
  const bool threw_again = throws(table, 500);
  cudaGetLastError();
  check::expect(!threw_again, "After blocks of 2000 were refused, blocks of 500 were too.",
                {check::cause("the first error was read but not cleared")});
}

TEST_CASE("a launch that is refused for another reason is reported") {
  if (check::under_sanitizer()) {
    return;
  }
  const Table table(2000);
  cudaStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  cuda_check(cudaStreamCreate(&stream));
  // The default stream takes no work while a stream that it would wait for is being captured.
  cuda_check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
  const bool threw = throws(table, 500);
  if (cudaStreamEndCapture(stream, &graph) == cudaSuccess) {
    cudaGraphDestroy(graph);
  }
  cudaStreamDestroy(stream);
  const bool ran = !check::has_poison(read(table, threw));
  check::expect(threw || ran,
                "A launch of 500 threads a block was refused, and nothing was thrown.",
                {check::cause("the code tests the block size, and not the launch")});
}

TEST_CASE("the work runs on the GPU") {
  const Table table(check::large_size(40'000));
  check::expect_work_on_gpu(
      [&] { fill_squares(table.data(), static_cast<int>(table.size()), 256); });
}

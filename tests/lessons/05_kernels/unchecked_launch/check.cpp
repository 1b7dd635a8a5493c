#include "check/check.hpp"

#include <cuda_runtime.h>

#include <pitfalls/cuda_check.hpp>
#include <sstream>
#include <stdexcept>

#include "check/runtime/gate.hpp"
#include "check/runtime/status.hpp"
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

std::vector<int> squares(std::size_t count) {
  std::vector<int> table(count);
  for (std::size_t i = 0; i < count; ++i) {
    table[i] = static_cast<int>(i * i);
  }
  return table;
}

void expect_filled(std::size_t count, int block_size) {
  const Table table(count);
  fill_squares(table.data(), static_cast<int>(count), block_size);
  check::expect_equal(squares(count), read(table), {check::input("block size", block_size)});
}

// From "grid 4x1x1, block 500x1x1".
int block_size_of(const check::Event& kernel) {
  std::istringstream sides(kernel.detail.substr(kernel.detail.rfind(' ')));
  int x = 0;
  int y = 0;
  int z = 0;
  char cross = 0;
  sides >> x >> cross >> y >> cross >> z;
  return x * y * z;
}

void expect_blocks_of(int block_size, const std::vector<std::size_t>& counts) {
  const auto record = check::record([&] {
    for (const std::size_t count : counts) {
      expect_filled(count, block_size);
    }
  });
  if (!record) {
    return;
  }
  const std::vector<check::Event> kernels = record->of(check::Event::Kind::kernel);
  check::expect(!kernels.empty(), "No kernel ran to fill the table.");
  for (const check::Event& kernel : kernels) {
    check::expect(block_size_of(kernel) == block_size,
                  fmt::format("The block size was {}, but the kernel ran with {}.", block_size,
                              kernel.detail),
                  {check::cause("another block size was used, and the caller was not told")});
  }
}

void expect_refused(int block_size, std::size_t count = 2000) {
  const Table table(std::vector<int>(count, 0));
  const bool threw = throws(table, block_size);
  const bool untouched = read(table, threw) == std::vector<int>(table.size(), 0);
  check::expect(
      threw,
      fmt::format("Blocks of {} threads cannot run, but fill_squares threw nothing.", block_size),
      {check::cause_if(untouched, "the launch was refused, and nothing asked whether it was"),
       check::cause("another block size was used, and the caller was not told")});
}

void expect_another_try(const Table& table, const std::string& seen_otherwise) {
  const bool threw_again = throws(table, 500);
  cudaGetLastError();
  check::expect(!threw_again, seen_otherwise,
                {check::cause("the first error was read but not cleared")});
  check::expect_equal(squares(table.size()), table.read());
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
  expect_filled(46'000, 1024);
}

// Arrays that are made in a row lie at each alignment in turn.
TEST_CASE("a few squares, at any address") {
  for (const std::size_t count : {1, 2, 3, 5}) {
    for (int turn = 0; turn < 8; ++turn) {
      expect_filled(count, 32);
    }
  }
}

TEST_CASE("every size that cannot run is refused") {
  expect_refused(1025);
  expect_refused(static_cast<int>(check::random_integer(1026, 100'000)));
  expect_refused(65'536 + 256);
  expect_refused(1'000'000);
  expect_refused(2048, 7);
}

TEST_CASE("the caller can try again") {
  const Table table(2000);
  throws(table, 2000);
  expect_another_try(table, "After blocks of 2000 were refused, blocks of 500 were too.");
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
  const bool cleared = threw && cudaPeekAtLastError() == cudaSuccess;
  if (cudaStreamEndCapture(stream, &graph) == cudaSuccess) {
    cudaGraphDestroy(graph);
  }
  cudaStreamDestroy(stream);
  if (cleared) {
    cudaGetLastError();  // ending the spoilt capture is the check's own error
  }
  if (threw) {
    expect_another_try(table, "After a launch was refused during a capture, the next was too.");
    return;
  }
  check::expect(!check::has_poison(read(table)),
                "A launch of 500 threads a block was refused, and nothing was thrown.",
                {check::cause("the code tests the block size, and not the launch")});
}

TEST_CASE("the work takes its turn on the default stream") {
  if (check::under_sanitizer()) {
    return;
  }
  const Table table(2000);
  fill_squares(table.data(), 2000, 500);  // a first launch may wait for the device
  check::Gate gate(nullptr, check::gate_delay(std::chrono::milliseconds(100)));
  gate.close();
  check::require_success(cudaMemsetAsync(table.data(), 0, table.size() * sizeof(int)));
  fill_squares(table.data(), 2000, 500);
  check::expect_equal(
      squares(table.size()), read(table),
      {check::cause("the work overtook a memset that was ahead of it on the default stream")});
}

TEST_CASE("the work runs on the GPU") {
  const Table table(check::large_size(40'000));
  check::expect_work_on_gpu(
      [&] { fill_squares(table.data(), static_cast<int>(table.size()), 256); });
}

TEST_CASE("the kernel runs in blocks of the given size") {
  for (const int block_size : {500, 1, 2, 31, 33, 100, 256, 1023, 1024}) {
    expect_blocks_of(block_size, {2000, 7});
  }
  expect_blocks_of(7, {46'000});
}

#include <cuda_runtime.h>
#include <doctest/doctest.h>

#include <simulator/control.hpp>

#include "kernels.hpp"

namespace {

constexpr unsigned warps = 32;
constexpr std::size_t array_bytes = array_size * sizeof(float);

struct Arrays {
  Arrays() {
    for (float** array : {&from, &to}) {
      REQUIRE(cudaMalloc(array, array_bytes) == cudaSuccess);
      cudaMemset(*array, 0, array_bytes);
    }
    pitfalls_sim::start_counting();
  }

  ~Arrays() {
    cudaFree(from);
    cudaFree(to);
  }

  static pitfalls_sim::KernelCounts counts() {
    REQUIRE(cudaDeviceSynchronize() == cudaSuccess);
    const pitfalls_sim::Counts counts = pitfalls_sim::stop_counting();
    CHECK(counts.peak_device_bytes == 2 * array_bytes);
    REQUIRE(counts.kernels.size() == 1);
    return counts.kernels.front();
  }

  float* from = nullptr;
  float* to = nullptr;
};

}  // namespace

TEST_CASE("a request touches as many sectors as its stride spreads it over") {
  for (const auto& [stride, sectors] : {std::pair{0, 1}, {1, 4}, {2, 8}, {8, 32}, {32, 32}}) {
    const Arrays arrays;
    copy_with_stride(arrays.from, arrays.to, stride);
    const auto counts = Arrays::counts();
    CHECK(counts.load_requests == warps);
    CHECK(counts.load_sectors == warps * sectors);
    CHECK(counts.store_requests == warps);
    CHECK(counts.store_sectors == warps * 4);
    CHECK(counts.active_lanes == 32);
  }
}

TEST_CASE_FIXTURE(Arrays, "launches of one kernel are added up") {
  copy_with_stride(from, to, 1);
  copy_with_stride(from, to, 1);
  const auto both = counts();
  CHECK(both.name == "strided");
  CHECK(both.launches == 2);
  CHECK(both.threads == 2 * warps * 32);
  CHECK(both.load_requests == 2 * warps);
}

TEST_CASE_FIXTURE(Arrays, "a vector is one request") {
  copy_in_fours(from, to);
  const auto fours = counts();
  CHECK(fours.load_requests == warps);
  CHECK(fours.load_sectors == warps * 16);
  CHECK(fours.store_requests == warps);
  CHECK(fours.store_sectors == warps * 16);
}

TEST_CASE_FIXTURE(Arrays, "idle lanes lower the mean") {
  copy_even_lanes(from, to);
  const auto half = counts();
  CHECK(half.load_sectors == warps * 4);
  CHECK(half.active_lanes == 16);
}

TEST_CASE("lanes that share a bank take turns") {
  for (const auto& [stride, extra_turns] : {std::pair{1, 0}, {2, 1}, {32, 31}, {33, 0}}) {
    const Arrays arrays;
    copy_through_tile(arrays.from, arrays.to, stride);
    const auto counts = Arrays::counts();
    CHECK(counts.shared_requests == 2 * warps);
    CHECK(counts.bank_conflicts == 2 * warps * extra_turns);
  }
}

TEST_CASE_FIXTURE(Arrays, "an atomic is neither a load nor a store") {
  add_up(from, to);
  const auto sum = counts();
  CHECK(sum.atomics == warps * 32);
  CHECK(sum.load_requests == warps);
  CHECK(sum.store_requests == 0);
}

// What no program for a GPU can show: when the simulator runs work, and what it tells a harness.
#include <cuda_runtime_api.h>
#include <doctest/doctest.h>

#include "heard.hpp"
#include "kernels.hpp"

namespace schedules {
namespace {

using pitfalls_sim::Activity;

class Device {
 public:
  Device() {
    pitfalls_sim::restart(1);
    cudaStreamCreateWithFlags(&one, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
    cudaMalloc(&memory, bytes);
    activities.clear();
    pitfalls_sim::watch_activity([](const Activity& activity) {
      if (activity.kind != Activity::Kind::call) {
        activities.push_back(activity);
      }
    });
  }

  ~Device() {
    pitfalls_sim::watch_activity(nullptr);
    cudaDeviceReset();
    cudaGetLastError();
    CHECK(new_kinds() == "");
  }

 protected:
  static constexpr size_t bytes = 4096;
  static inline std::vector<Activity> activities;
  cudaStream_t one = nullptr;
  cudaStream_t other = nullptr;
  void* memory = nullptr;
};

TEST_CASE_FIXTURE(Device, "a wait runs only what it needs") {
  cudaEvent_t event = nullptr;
  cudaEventCreate(&event);
  cudaMemsetAsync(memory, 0, 1, one);
  cudaEventRecord(event, one);
  cudaMemsetAsync(memory, 0, 2, one);
  launch_nothing(1, other);
  CHECK(activities.empty());

  cudaEventSynchronize(event);
  REQUIRE(activities.size() == 1);
  CHECK(activities[0].bytes == 1);

  cudaStreamSynchronize(other);
  REQUIRE(activities.size() == 2);
  CHECK(activities[1].name == "nothing");
  CHECK(activities[1].detail == "grid 1x1x1, block 32x1x1");
  CHECK(activities[1].stream != activities[0].stream);
}

TEST_CASE_FIXTURE(Device, "the third query of pending work completes it") {
  cudaMemsetAsync(memory, 0, bytes, one);
  CHECK(cudaStreamQuery(one) == cudaErrorNotReady);
  CHECK(cudaStreamQuery(one) == cudaErrorNotReady);
  CHECK(activities.empty());
  CHECK(cudaStreamQuery(one) == cudaSuccess);
  CHECK(activities.size() == 1);
}

TEST_CASE_FIXTURE(Device, "work that ran because the queue was full is still not waited for") {
  cudaMemsetAsync(memory, 0, bytes, one);
  for (int i = 0; i < 1024; ++i) {
    CHECK(activities.empty());
    launch_nothing(1, one);
  }
  CHECK(activities.size() == 1);
  cudaMemsetAsync(memory, 1, bytes, other);
  cudaStreamSynchronize(other);
  CHECK(new_kinds() == "stream_order");
}

TEST_CASE_FIXTURE(Device, "a flag orders what nothing else does") {
  Message* message = nullptr;
  cudaMallocHost(reinterpret_cast<void**>(&message), sizeof(Message));
  cudaMemset(message, 0, sizeof(Message));
  std::string expected_kinds;

  SUBCASE("from a kernel to a kernel") {
    launch_receiver(message, one);
    launch_sender(message, true, other);
  }
  SUBCASE("but not without a fence") {
    launch_receiver(message, one);
    launch_sender(message, false, other);
    expected_kinds = "stream_order";
  }
  SUBCASE("from the host to a kernel") {
    launch_receiver(message, one);
    send_from_host(message);
  }
  SUBCASE("from a copy to a host that spins") {
    cudaMemsetAsync(memory, 0xff, sizeof(Message), one);
    cudaMemcpyAsync(message, memory, sizeof(Message), cudaMemcpyDeviceToHost, one);
    CHECK(receive_on_host(message) == -1);
  }
  cudaDeviceSynchronize();
  CHECK(new_kinds() == expected_kinds);
}

TEST_CASE_FIXTURE(Device, "a host function may not use the device") {
  static cudaError_t status = cudaSuccess;
  cudaLaunchHostFunc(one, [](void* /*nothing*/) { status = cudaDeviceSynchronize(); }, nullptr);
  CHECK(cudaStreamSynchronize(one) == cudaSuccess);
  CHECK(status == cudaErrorNotPermitted);
  CHECK(cudaGetLastError() == cudaSuccess);
}

TEST_CASE_FIXTURE(Device, "memory that is freed in stream order makes room for more") {
  constexpr size_t most_of_the_device = size_t{10} << 30U;
  for (int i = 0; i < 3; ++i) {
    void* large = nullptr;
    CHECK(cudaMallocAsync(&large, most_of_the_device, one) == cudaSuccess);
    CHECK(cudaFreeAsync(large, one) == cudaSuccess);
  }
  void* huge = nullptr;
  CHECK(cudaMalloc(&huge, size_t{100} << 30U) == cudaErrorMemoryAllocation);
}

TEST_CASE_FIXTURE(Device, "a queued copy whose memory is freed meanwhile is a use after free") {
  void* pooled = nullptr;
  cudaMallocAsync(&pooled, bytes, one);
  cudaFreeAsync(pooled, one);
  CHECK(cudaMemcpyAsync(memory, pooled, bytes, cudaMemcpyDefault, one) == cudaSuccess);
  CHECK(new_kinds() == "");
  cudaStreamSynchronize(one);
  CHECK(new_kinds() == "use_after_free");
}

TEST_CASE_FIXTURE(Device, "a second free is found while the first is still queued") {
  CHECK(cudaFreeAsync(memory, one) == cudaSuccess);
  CHECK(cudaFreeAsync(memory, one) == cudaErrorInvalidValue);
  CHECK(new_kinds() == "use_after_free");
}

TEST_CASE_FIXTURE(Device, "a copy or a memset that strays is refused") {
  char on_host[bytes + 1] = {};
  CHECK(cudaMemcpy(on_host, memory, bytes, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);
  CHECK(new_kinds() == "wrong_side");
  CHECK(cudaMemcpy(on_host, memory, bytes + 1, cudaMemcpyDeviceToHost) == cudaErrorInvalidValue);
  CHECK(new_kinds() == "out_of_bounds");
  CHECK(cudaMemset2D(memory, size_t{1} << 63U, 0, 1, 3) == cudaErrorInvalidValue);
  CHECK(new_kinds() == "out_of_bounds");
  CHECK(activities.empty());
}

TEST_CASE_FIXTURE(Device, "a handle that was destroyed, or is of another kind, is refused") {
  cudaStreamDestroy(one);
  CHECK(cudaStreamSynchronize(one) == cudaErrorInvalidResourceHandle);
  CHECK(cudaStreamDestroy(one) == cudaErrorInvalidResourceHandle);
  CHECK(cudaEventQuery(reinterpret_cast<cudaEvent_t>(other)) == cudaErrorInvalidResourceHandle);
}

TEST_CASE_FIXTURE(Device, "a sticky error comes once the work has run, and drops later work") {
  launch_trap(one);
  cudaMemsetAsync(memory, 0, bytes, one);
  static cudaError_t told = cudaSuccess;
  cudaStreamAddCallback(one, [](auto, cudaError_t status, auto) { told = status; }, nullptr, 0);
  CHECK(cudaGetLastError() == cudaSuccess);
  CHECK(cudaStreamSynchronize(one) == cudaErrorLaunchFailure);
  CHECK(told == cudaErrorLaunchFailure);
  CHECK(activities.size() == 1);
  CHECK(cudaFree(memory) == cudaErrorLaunchFailure);

  pitfalls_sim::restart(2);
  CHECK(cudaGetLastError() == cudaSuccess);
  CHECK(pitfalls_sim::is_device_memory(memory, bytes));
  CHECK_FALSE(pitfalls_sim::is_device_memory(memory, bytes + 1));
}

TEST_CASE_FIXTURE(Device, "a refused launch has to be seen within its round") {
  launch_nothing(0, one);
  CHECK(cudaPeekAtLastError() == cudaErrorInvalidValue);
  pitfalls_sim::end_round();
  CHECK(new_kinds() == "");

  launch_nothing(0, one);
  pitfalls_sim::end_round();
  CHECK(new_kinds() == "ignored_error");
}

TEST_CASE_FIXTURE(Device, "what grows from round to round is a leak, from the third on") {
  for (volatile int round = 1; round <= 3; round = round + 1) {  // one call, however optimized
    void* more = nullptr;
    cudaMalloc(&more, bytes);
    pitfalls_sim::end_round();
    const std::vector<pitfalls_sim::Finding> findings = new_findings();
    REQUIRE(findings.size() == (round == 3 ? 1 : 0));
    for (const pitfalls_sim::Finding& finding : findings) {
      CHECK(finding.kind == pitfalls_sim::FindingKind::leak);
      CHECK(finding.severity == pitfalls_sim::Severity::error);
    }
  }
}

TEST_CASE_FIXTURE(Device, "what each round replaces is no leak") {
  for (int round = 0; round < 10; ++round) {
    void* fresh = nullptr;
    cudaMalloc(&fresh, bytes);
    cudaFree(std::exchange(memory, fresh));
    pitfalls_sim::end_round();
  }
  CHECK(new_kinds() == "");
}

}  // namespace
}  // namespace schedules

// Host code on a stream, and ways to wait for a stream that make no call of the runtime.
#include <chrono>
#include <condition_variable>
#include <mutex>

#include "tell.cuh"

__global__ void append_digit(int* number, int digit) {
  *number = *number * 10 + digit;
}

__global__ void publish(int* number, volatile int* is_ready) {
  *number = 42;
  __threadfence_system();
  *is_ready = 1;
}

void append_two(void* number) {
  *static_cast<int*>(number) = *static_cast<int*>(number) * 10 + 2;
}

void run_in_order(cudaStream_t stream, int* number) {
  *number = 0;
  append_digit<<<1, 1, 0, stream>>>(number, 1);
  TRY(cudaLaunchHostFunc(stream, append_two, number));
  append_digit<<<1, 1, 0, stream>>>(number, 3);
  DO(cudaStreamSynchronize(stream));
  TELL(*number);
}

struct Heard {
  cudaStream_t stream;
  cudaError_t status;
};

void call_back(cudaStream_t stream) {
  const cudaStreamCallback_t note = [](cudaStream_t from, cudaError_t status, void* heard) {
    *static_cast<Heard*>(heard) = {from, status};
  };
  Heard heard{nullptr, cudaErrorUnknown};
  TRY(cudaStreamAddCallback(stream, note, &heard, 1));
  TRY(cudaStreamAddCallback(stream, note, &heard, 0));
  DO(cudaStreamSynchronize(stream));
  TELL(heard.stream == stream);
  TELL(heard.status);
}

struct Bell {
  std::mutex mutex;
  std::condition_variable rung;
  bool has_rung = false;
} bell;

void ring(void* /*nothing*/) {
  const std::lock_guard<std::mutex> lock(bell.mutex);
  bell.has_rung = true;
  bell.rung.notify_one();
}

void wait_for_bell(cudaStream_t stream, int* number) {
  append_digit<<<1, 1, 0, stream>>>(number, 4);
  DO(cudaLaunchHostFunc(stream, ring, nullptr));
  std::unique_lock<std::mutex> lock(bell.mutex);
  TELL(bell.rung.wait_for(lock, std::chrono::seconds(20), [] { return bell.has_rung; }));
  TELL(*number);
}

void spin_on_flag(cudaStream_t stream, int* pinned) {
  volatile int* is_ready = pinned + 1;
  *is_ready = 0;
  publish<<<1, 1, 0, stream>>>(pinned, is_ready);
  for (long long reads = 0; *is_ready == 0 && reads < 10'000'000'000; ++reads) {
  }
  TELL(*static_cast<volatile int*>(pinned));
  pinned[0] = 0;
}

int main() {
  cudaStream_t stream = nullptr;
  int* pinned = nullptr;
  DO(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  DO(cudaMallocHost(&pinned, 2 * sizeof(int)));
  run_in_order(stream, pinned);
  call_back(stream);
  wait_for_bell(stream, pinned);
  spin_on_flag(stream, pinned);
  DO(cudaFreeHost(pinned));
  DO(cudaStreamDestroy(stream));
}

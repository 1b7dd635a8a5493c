// Copies and memsets between all kinds of memory, and when the host may look at their results.
#include "tell.cuh"

constexpr int count = 4;
constexpr size_t bytes = count * sizeof(int);

__global__ void add(int* numbers, int amount) {
  numbers[threadIdx.x] += amount;
}

int* first;
int* second;
int* pinned;
int pageable[count] = {1, 2, 3, 4};

void copy_in_each_direction() {
  int result[count] = {};
  TRY(cudaMemcpy(first, pageable, bytes, cudaMemcpyHostToDevice));
  TRY(cudaMemcpy(second, first, bytes, cudaMemcpyDeviceToDevice));
  TRY(cudaMemcpy(pinned, second, bytes, cudaMemcpyDeviceToHost));
  TRY(cudaMemcpy(result, pinned, bytes, cudaMemcpyHostToHost));
  tell_all("round trip", result, count);
  TRY(cudaMemcpy(first + 1, pageable + 2, 2 * sizeof(int), cudaMemcpyDefault));
  tell_on_device("a part", first, count);
  TRY(cudaMemcpy(first, pageable, 0, cudaMemcpyHostToDevice));
  TRY(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyDeviceToHost));
  TRY(cudaMemcpy(first, pageable, bytes, static_cast<cudaMemcpyKind>(7)));
}

void copy_with_kinds_that_are_not_exact() {
  TRY(cudaMemcpy(second, first, bytes, cudaMemcpyHostToDevice));
  TRY(cudaMemcpy(second, first, bytes, cudaMemcpyDeviceToHost));
  TRY(cudaMemcpy(second, pinned, bytes, cudaMemcpyDeviceToDevice));
  TRY(cudaMemcpy(pinned, first, bytes, cudaMemcpyDeviceToDevice));
  TRY(cudaMemcpy(pinned, first, bytes, cudaMemcpyHostToDevice));
  TRY(cudaMemcpy(first, pinned, bytes, cudaMemcpyDeviceToHost));
  TRY(cudaMemcpy(second, first, bytes, cudaMemcpyHostToHost));
  DO(cudaDeviceSynchronize());
}

void set_bytes() {
  TRY(cudaMemset(first, 0, bytes));
  TRY(cudaMemset(first + 1, 0x101, 5));
  tell_on_device("set", first, count);
  TRY(cudaMemset(pinned, 0xff, bytes));
  tell_all("set and waited for", pinned, count);
  TRY(cudaMemset(nullptr, 0, 0));
}

void copy_asynchronously(cudaStream_t stream) {
  int numbers[count] = {5, 6, 7, 8};
  TRY(cudaMemcpyAsync(first, numbers, bytes, cudaMemcpyHostToDevice, stream));
  for (volatile int& number : numbers) {
    number = 0;
  }
  add<<<1, count, 0, stream>>>(first, 10);
  TRY(cudaMemcpyAsync(numbers, first, bytes, cudaMemcpyDeviceToHost, stream));
  tell_all("pageable memory is done with on return", numbers, count);

  TRY(cudaMemsetAsync(first, 0, sizeof(int), stream));
  TRY(cudaMemcpyAsync(pinned, first, bytes, cudaMemcpyDeviceToHost, stream));
  DO(cudaStreamSynchronize(stream));
  tell_all("pinned memory after a wait", pinned, count);
}

int main() {
  cudaStream_t stream = nullptr;
  DO(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  DO(cudaMalloc(&first, bytes));
  DO(cudaMalloc(&second, bytes));
  DO(cudaMallocHost(&pinned, bytes));
  copy_in_each_direction();
  copy_with_kinds_that_are_not_exact();
  set_bytes();
  copy_asynchronously(stream);

  add<<<1, count, 0, stream>>>(pinned, 100);
  DO(cudaFree(second));
  tell_all("cudaFree waits for the device", pinned, count);
  DO(cudaFree(first));
  DO(cudaFreeHost(pinned));
  DO(cudaStreamDestroy(stream));
}

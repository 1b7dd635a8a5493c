// The kinds of stream, and the order that they keep with the default stream.
#include <thread>

#include "tell.cuh"

__global__ void append_digit(int* number, int digit) {
  *number = *number * 10 + digit;
}

void describe(const char* what, cudaStream_t stream) {
  unsigned flags = 9;
  int priority = 9;
  DO(cudaStreamGetFlags(stream, &flags));
  DO(cudaStreamGetPriority(stream, &priority));
  std::printf("%s: flags %u, priority %d\n", what, flags, priority);
}

void keep_order_with_default_stream(int* number, cudaStream_t blocking) {
  DO(cudaMemset(number, 0, sizeof(int)));
  append_digit<<<1, 1, 0, blocking>>>(number, 1);
  append_digit<<<1, 1>>>(number, 2);
  append_digit<<<1, 1, 0, cudaStreamPerThread>>>(number, 3);
  append_digit<<<1, 1, 0, cudaStreamLegacy>>>(number, 4);
  append_digit<<<1, 1, 0, blocking>>>(number, 5);
  tell_on_device("in order", number, 1);
}

void outlive_a_stream(int* number) {
  cudaStream_t brief = nullptr;
  DO(cudaStreamCreateWithFlags(&brief, cudaStreamNonBlocking));
  append_digit<<<1, 1, 0, brief>>>(number, 6);
  TRY(cudaStreamDestroy(brief));
  DO(cudaDeviceSynchronize());
  tell_on_device("its work still ran", number, 1);
}

void use_a_stream_for_each_thread(int* numbers) {
  int results[4] = {};
  std::thread threads[4];
  for (int i = 0; i < 4; ++i) {
    threads[i] = std::thread([=, &results] {
      DO(cudaMemsetAsync(numbers + i, 0, sizeof(int), cudaStreamPerThread));
      for (int digit = 0; digit < 5; ++digit) {
        append_digit<<<1, 1, 0, cudaStreamPerThread>>>(numbers + i, i + digit);
      }
      DO(cudaMemcpyAsync(results + i, numbers + i, 4, cudaMemcpyDefault, cudaStreamPerThread));
      DO(cudaStreamSynchronize(cudaStreamPerThread));
    });
  }
  for (std::thread& thread : threads) {
    thread.join();
  }
  tell_all("from four threads", results, 4);
}

int main() {
  int least = 9;
  int greatest = 9;
  TRY(cudaDeviceGetStreamPriorityRange(&least, &greatest));
  TELL(least == 0 && greatest < 0);

  cudaStream_t blocking = nullptr;
  cudaStream_t urgent = nullptr;
  cudaStream_t too_urgent = nullptr;
  TRY(cudaStreamCreateWithFlags(&blocking, 8));
  TRY(cudaStreamCreate(&blocking));
  TRY(cudaStreamCreateWithPriority(&urgent, cudaStreamNonBlocking, -1));
  TRY(cudaStreamCreateWithPriority(&too_urgent, cudaStreamDefault, -100));
  describe("default", nullptr);
  describe("blocking", blocking);
  describe("urgent", urgent);
  int priority = 0;
  DO(cudaStreamGetPriority(too_urgent, &priority));
  TELL(priority == greatest);
  unsigned long long ids[2] = {};
  DO(cudaStreamGetId(blocking, &ids[0]));
  DO(cudaStreamGetId(urgent, &ids[1]));
  TELL(ids[0] != ids[1]);
  TRY(cudaStreamQuery(urgent));
  TRY(cudaStreamDestroy(nullptr));

  int* numbers = nullptr;
  DO(cudaMalloc(&numbers, 4 * sizeof(int)));
  keep_order_with_default_stream(numbers, blocking);
  outlive_a_stream(numbers);
  use_a_stream_for_each_thread(numbers);
  DO(cudaFree(numbers));
  for (cudaStream_t stream : {blocking, urgent, too_urgent}) {
    DO(cudaStreamDestroy(stream));
  }
}

// Thrust's containers and pointers hold the same memory as the runtime's own calls give.
#include <cuda_runtime.h>
#include <thrust/copy.h>
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/fill.h>
#include <thrust/host_vector.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system_error.h>
#include <thrust/universal_vector.h>

#include <cstdio>
#include <list>
#include <new>
#include <vector>

struct Counted {
  int copies = 0;

  Counted() = default;
  __host__ __device__ Counted(const Counted& other) : copies(other.copies) {}
  Counted& operator=(const Counted&) = default;
};

const char* kind_of(const void* memory) {
  cudaPointerAttributes attributes{};
  cudaPointerGetAttributes(&attributes, memory);
  return attributes.type == cudaMemoryTypeDevice    ? "device"
         : attributes.type == cudaMemoryTypeManaged ? "managed"
                                                    : "host";
}

void edit_from_the_host() {
  const std::list<int> first = {1, 2, 3};
  thrust::device_vector<int> numbers(first.begin(), first.end());
  numbers.push_back(4);
  numbers.insert(numbers.begin(), 0);
  numbers.erase(numbers.begin() + 2);
  numbers[0] += 10;
  numbers[1] = numbers[3];
  numbers.resize(5, 7);

  std::vector<int> copied(numbers.size());
  thrust::copy(numbers.begin(), numbers.end(), copied.begin());
  std::printf("%s:", kind_of(thrust::raw_pointer_cast(numbers.data())));
  for (const int value : copied) {
    std::printf(" %d", value);
  }
  std::printf(", equal %d\n", numbers == copied);
}

void share_with_the_runtime() {
  const thrust::device_ptr<int> memory = thrust::device_malloc<int>(2);
  thrust::fill_n(memory, 2, 5);
  int last = 0;
  cudaMemcpy(&last, memory.get() + 1, sizeof last, cudaMemcpyDeviceToHost);
  std::printf("%s: %d\n", kind_of(memory.get()), last);
  thrust::device_free(memory);

  thrust::universal_vector<int> shared(3, 8);
  cudaDeviceSynchronize();
  const int* raw = thrust::raw_pointer_cast(shared.data());
  std::printf("%s: %d\n", kind_of(raw), raw[2]);
}

void copy_objects() {
  thrust::host_vector<Counted> objects(2);
  objects[1].copies = 6;
  const thrust::device_vector<Counted> there = objects;
  const thrust::host_vector<Counted> back = there;
  std::printf("objects: %d\n", back[1].copies);
}

void fail() {
  try {
    thrust::device_malloc<char>(std::size_t{1} << 44U);
  } catch (const std::bad_alloc& error) {
    std::printf("%s\n", error.what());
  }
  std::printf("%s\n", thrust::system_error(cudaErrorInvalidValue, thrust::cuda_category()).what());
}

int main() {
  edit_from_the_host();
  share_with_the_runtime();
  copy_objects();
  fail();
}

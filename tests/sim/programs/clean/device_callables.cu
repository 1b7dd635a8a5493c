// Lambdas, functors, member functions, virtual calls, function pointers and recursion in kernels.
#include "show.cuh"

template <class Function>
__global__ void for_each_index(int count, Function function) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    function(i);
  }
}

struct Scaler {
  int* values;
  int factor;

  __host__ __device__ int scaled(int value) const { return factor * value; }
  __device__ void operator()(int i) const { values[i] = scaled(values[i]); }

  void add_factor(int count) const {
    for_each_index<<<2, 32>>>(count, [*this] __device__(int i) { values[i] += factor; });
  }
};

struct Shape {
  __device__ virtual int corners() const { return 0; }
};

struct Square : Shape {
  __device__ int corners() const override { return 4; }
};

__device__ __noinline__ int corners_of(const Shape& shape) {
  return shape.corners();
}

__device__ __forceinline__ int twice(int x) {
  return 2 * x;
}

__device__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__global__ void calls() {
  SHOW(corners_of(Shape()), corners_of(Square()));

  int (*const functions[])(int) = {twice, fibonacci};
  SHOW(functions[opaque(0)](7), functions[opaque(1)](7));

  int total = 0;
  const auto add = [&total](auto value) { total += static_cast<int>(value); };
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    add(i);
    add(1.5F);
  }
  SHOW(total);
}

int main() {
  constexpr int count = 100;
  int* values = nullptr;
  cudaMallocManaged(&values, count * sizeof(int));

  const int offset = 5;
  const auto square = [] __host__ __device__(int x) { return x * x; };
  for_each_index<<<2, 32>>>(count, [=] __device__(int i) { values[i] = square(i) + offset; });
  const Scaler scaler{values, 3};
  for_each_index<<<3, 16>>>(count, scaler);
  scaler.add_factor(count);
  calls<<<1, 1>>>();
  const int status = finish();

  printf("%d %d, and on the host %d\n", values[0], values[99],
         scaler.scaled(square(99) + offset) + 3);
  cudaFree(values);
  return status;
}

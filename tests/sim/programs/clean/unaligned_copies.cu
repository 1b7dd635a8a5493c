// A struct needs only its own alignment, and memcpy needs none.
#include <cstdio>

struct Box {
  float left, top, right, bottom;
};

__global__ void add_up(float* values) {
  const Box box = *reinterpret_cast<const Box*>(values + 1);
  float4 four;
  memcpy(&four, values + 1, sizeof(float4));
  values[0] = box.left + box.bottom + four.y + four.z;
}

int main() {
  float values[5] = {0, 1, 2, 3, 4};
  float* on_device = nullptr;
  cudaMalloc(&on_device, sizeof values);
  cudaMemcpy(on_device, values, sizeof values, cudaMemcpyHostToDevice);
  add_up<<<1, 1>>>(on_device);
  cudaMemcpy(values, on_device, sizeof values, cudaMemcpyDeviceToHost);
  cudaFree(on_device);
  printf("%g\n", values[0]);
}

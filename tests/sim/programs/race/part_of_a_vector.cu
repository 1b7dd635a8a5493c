__global__ void overlap(int* data) {
  if (threadIdx.x == 0) {
    *reinterpret_cast<int4*>(data) = make_int4(1, 2, 3, 4);  // HERE
  } else {
    data[8] = data[2];  // HERE
  }
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  overlap<<<1, 2>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

__global__ void claim(int* owner) {
  *owner = static_cast<int>(blockIdx.x);  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  claim<<<8, 1>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

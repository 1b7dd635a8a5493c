// Says: does not end
__global__ void hang(int bonus) {
  // clang-format off
  if (bonus > 0) { for (;;) {} }  // HERE
  // clang-format on
}

int main() {
  hang<<<2, 32>>>(1);
  cudaDeviceSynchronize();
}

// Pinned memory is filled again while a copy from it is still queued.
// Says: missing wait between the host and cudaMemcpyAsync
// Says: cudaStreamSynchronize
int main() {
  cudaStream_t stream = nullptr;
  int* staging = nullptr;
  int* frames = nullptr;
  cudaStreamCreate(&stream);
  cudaMallocHost(&staging, sizeof(int));
  cudaMalloc(&frames, 3 * sizeof(int));
  for (int frame = 0; frame < 3; ++frame) {
    *staging = frame;                                                             // HERE
    cudaMemcpyAsync(frames + frame, staging, 4, cudaMemcpyHostToDevice, stream);  // HERE
  }
  cudaStreamSynchronize(stream);
  cudaFree(frames);
  cudaFreeHost(staging);
  cudaStreamDestroy(stream);
}

// The branch forks off before the work that it needs.
// Says: branches of one graph
__device__ int limit;

__global__ void set_limit() {
  limit = 5;  // HERE
}

__global__ void use_limit(int* result) {
  *result = limit;  // HERE
}

int main() {
  cudaStream_t trunk = nullptr;
  cudaStream_t branch = nullptr;
  cudaEvent_t event = nullptr;
  int* result = nullptr;
  cudaStreamCreate(&trunk);
  cudaStreamCreate(&branch);
  cudaEventCreate(&event);
  cudaMalloc(&result, sizeof(int));

  cudaGraph_t graph = nullptr;
  cudaStreamBeginCapture(trunk, cudaStreamCaptureModeGlobal);
  cudaEventRecord(event, trunk);
  set_limit<<<1, 1, 0, trunk>>>();  // HERE
  cudaStreamWaitEvent(branch, event);
  use_limit<<<1, 1, 0, branch>>>(result);  // HERE
  cudaEventRecord(event, branch);
  cudaStreamWaitEvent(trunk, event);
  cudaStreamEndCapture(trunk, &graph);

  cudaGraphExec_t executable = nullptr;
  cudaGraphInstantiate(&executable, graph);
  cudaGraphLaunch(executable, trunk);  // HERE
  cudaDeviceSynchronize();
  cudaDeviceReset();
}

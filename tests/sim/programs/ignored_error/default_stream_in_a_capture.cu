// The launch lacks its stream, and the default stream cannot be used during this capture.
// Says: cudaErrorStreamCaptureImplicit
__global__ void nothing() {}

int main() {
  cudaStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  nothing<<<1, 1>>>();  // HERE
  cudaStreamEndCapture(stream, &graph);
  cudaStreamDestroy(stream);
}

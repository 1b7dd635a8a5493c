// A stream and an event are never destroyed. What a static variable releases as it goes is no leak.
// Says: cudaStreamDestroy
// Says: cudaEventDestroy
struct OwnedStream {
  OwnedStream() { cudaStreamCreate(&stream); }
  ~OwnedStream() { cudaStreamDestroy(stream); }
  cudaStream_t stream = nullptr;
} owned;

int main() {
  cudaStream_t stream = nullptr;
  cudaEvent_t event = nullptr;
  cudaStreamCreate(&stream);  // HERE
  cudaEventCreate(&event);    // HERE
  cudaEventRecord(event, stream);
  cudaEventSynchronize(event);
}

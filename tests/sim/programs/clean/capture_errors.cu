// What is forbidden while a stream is captured, and what it does to the capture.
#include "tell.cuh"

__global__ void nothing() {}

cudaStream_t stream;
cudaStream_t other;
cudaEvent_t event;
void* memory;

int status_of(cudaStream_t asked) {
  cudaStreamCaptureStatus status{};
  DO(cudaStreamIsCapturing(asked, &status));
  return status;
}

/// With fresh streams and a fresh event, so that one case cannot spoil the next.
void during_capture(void (*act)(), cudaStreamCaptureMode mode = cudaStreamCaptureModeGlobal) {
  DO(cudaStreamCreate(&stream));
  DO(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
  DO(cudaEventCreate(&event));
  DO(cudaStreamBeginCapture(stream, mode));
  nothing<<<1, 1, 0, stream>>>();
  act();
  const int status = status_of(stream);
  cudaGraph_t graph = nullptr;
  const cudaError_t ending = cudaStreamEndCapture(stream, &graph);
  cudaGetLastError();
  std::printf("  status %d, then %s\n", status, cudaGetErrorName(ending));
  if (graph != nullptr) {
    DO(cudaGraphDestroy(graph));
  }
  DO(cudaEventDestroy(event));
  DO(cudaStreamDestroy(other));
  DO(cudaStreamDestroy(stream));
}

void fork_to_other() {
  DO(cudaEventRecord(event, stream));
  DO(cudaStreamWaitEvent(other, event));
  TELL(status_of(other));
}

void wait_in_each_way() {
  during_capture([] { TRY(cudaStreamSynchronize(stream)); });
  during_capture([] { TRY(cudaStreamQuery(stream)); }, cudaStreamCaptureModeRelaxed);
  during_capture([] { TRY(cudaDeviceSynchronize()); });
  during_capture([] { TRY(cudaStreamSynchronize(other)); });
  during_capture([] { TRY(cudaStreamSynchronize(other)); }, cudaStreamCaptureModeRelaxed);
  during_capture([] {
    DO(cudaEventRecord(event, stream));
    TRY(cudaEventSynchronize(event));
  });
}

void call_what_no_graph_repeats() {
  static void* more = nullptr;
  during_capture([] { TRY(cudaMalloc(&more, 4)); });
  during_capture([] { TRY(cudaMalloc(&more, 4)); }, cudaStreamCaptureModeRelaxed);
  DO(cudaFree(more));
  during_capture([] {
    cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
    DO(cudaThreadExchangeStreamCaptureMode(&mode));
    TRY(cudaMalloc(&more, 4));
    DO(cudaThreadExchangeStreamCaptureMode(&mode));
  });
  DO(cudaFree(more));
  during_capture([] {
    TRY(cudaMemset(memory, 0, 4));
    TRY(cudaMemsetAsync(memory, 0, 4, stream));
  });
  during_capture([] { TRY(cudaMemsetAsync(memory, 0, 4, other)); });
}

void join_wrongly() {
  during_capture([] { TRY(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal)); });
  during_capture([] {
    fork_to_other();
    nothing<<<1, 1, 0, other>>>();
  });
  during_capture([] {
    DO(cudaLaunchHostFunc(other, [](void*) {}, nullptr));
    DO(cudaEventRecord(event, other));
    TRY(cudaStreamWaitEvent(stream, event));
  });
  during_capture([] {
    cudaGraph_t graph = nullptr;
    fork_to_other();
    TRY(cudaStreamEndCapture(other, &graph));
  });
}

int main() {
  cudaGraph_t graph = nullptr;
  DO(cudaMalloc(&memory, 4));
  nothing<<<1, 1>>>();
  TRY(cudaStreamBeginCapture(cudaStreamLegacy, cudaStreamCaptureModeGlobal));
  TRY(cudaStreamEndCapture(cudaStreamPerThread, &graph));
  during_capture([] { std::puts("nothing wrong"); });
  wait_in_each_way();
  call_what_no_graph_repeats();
  join_wrongly();
  DO(cudaFree(memory));
}

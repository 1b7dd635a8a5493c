// Events: waiting for them, asking about them, and the time between two.
#include <atomic>
#include <chrono>
#include <thread>

#include "tell.cuh"

using namespace std::chrono_literals;

__global__ void append_digit(int* number, int digit) {
  *number = *number * 10 + digit;
}

std::atomic<bool> is_open{false};

void wait_at_gate(void* /*nothing*/) {
  for (int ms = 0; !is_open && ms < 5000; ++ms) {
    std::this_thread::sleep_for(1ms);
  }
}

cudaStream_t one;
cudaStream_t other;
cudaEvent_t start;
cudaEvent_t stop;
cudaEvent_t untimed;
float ms;

void before_any_record() {
  TRY(cudaEventQuery(start));
  TRY(cudaEventSynchronize(start));
  TRY(cudaStreamWaitEvent(one, start));
  TRY(cudaEventElapsedTime(&ms, start, stop));
  TRY(cudaEventRecord(nullptr));
}

void while_pending() {
  DO(cudaEventRecord(start, one));
  DO(cudaLaunchHostFunc(one, wait_at_gate, nullptr));
  DO(cudaEventRecord(stop, one));
  TELL(cudaEventQuery(stop));
  TELL(cudaGetLastError());
  TELL(cudaEventElapsedTime(&ms, start, stop));
  TELL(cudaGetLastError());
  TRY(cudaEventSynchronize(start));
  std::this_thread::sleep_for(30ms);
  is_open = true;
  while (cudaEventQuery(stop) == cudaErrorNotReady) {
  }
  TRY(cudaEventElapsedTime(&ms, start, stop));
  TELL(ms > 20 && ms < 20000);
  TRY(cudaEventElapsedTime(&ms, stop, start));
  TELL(ms < 0);
}

// A wait is for the record that the event had at the time, whatever becomes of the event.
void take_turns(int* number) {
  *number = 0;
  for (int digit = 1; digit <= 6; ++digit) {
    cudaStream_t stream = digit % 2 == 0 ? one : other;
    DO(cudaStreamWaitEvent(stream, untimed));
    append_digit<<<1, 1, 0, stream>>>(number, digit);
    DO(cudaEventRecordWithFlags(untimed, stream, cudaEventRecordDefault));
  }
  DO(cudaStreamWaitEvent(other, untimed));
  DO(cudaEventRecord(stop, other));
  DO(cudaEventSynchronize(stop));
  TELL(*number);
  TRY(cudaEventElapsedTime(&ms, start, untimed));
}

int main() {
  int* number = nullptr;
  DO(cudaMallocHost(&number, sizeof(int)));
  DO(cudaStreamCreateWithFlags(&one, cudaStreamNonBlocking));
  DO(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
  TRY(cudaEventCreateWithFlags(&start, 0x100));
  TRY(cudaEventCreateWithFlags(&start, cudaEventInterprocess));
  TRY(cudaEventCreate(&start));
  TRY(cudaEventCreate(&stop, cudaEventBlockingSync));
  TRY(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
  before_any_record();
  while_pending();
  take_turns(number);
  for (cudaEvent_t event : {start, stop, untimed}) {
    DO(cudaEventDestroy(event));
  }
  DO(cudaStreamDestroy(one));
  DO(cudaStreamDestroy(other));
  DO(cudaFreeHost(number));
}

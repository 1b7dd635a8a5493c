#include "kernels.hpp"

namespace schedules {

__global__ void nothing() {}

__global__ void give_in() {
  __trap();
}

__global__ void receive(Message* message) {
  while (message->is_sent == 0) {
  }
  __threadfence();
  ++message->content;
}

__global__ void send(Message* message, bool has_fence) {
  message->content = 1;
  if (has_fence) {
    __threadfence();
  }
  message->is_sent = 1;
}

void launch_nothing(unsigned blocks, cudaStream_t stream) {
  nothing<<<blocks, 32, 0, stream>>>();
}

void launch_trap(cudaStream_t stream) {
  give_in<<<1, 1, 0, stream>>>();
}

void launch_receiver(Message* message, cudaStream_t stream) {
  receive<<<1, 1, 0, stream>>>(message);
}

void launch_sender(Message* message, bool has_fence, cudaStream_t stream) {
  send<<<1, 1, 0, stream>>>(message, has_fence);
}

void send_from_host(Message* message) {
  message->content = 1;
  message->is_sent = 1;
}

int receive_on_host(const Message* message) {
  while (message->is_sent == 0) {
  }
  return message->content;
}

}  // namespace schedules

// Launches and watched host code, for tests that are ordinary C++.
#pragma once

#include <driver_types.h>

namespace schedules {

void launch_nothing(unsigned blocks, cudaStream_t stream);
void launch_trap(cudaStream_t stream);

struct Message {
  int content;
  volatile int is_sent;
};

void launch_receiver(Message* message, cudaStream_t stream);
void launch_sender(Message* message, bool has_fence, cudaStream_t stream);
void send_from_host(Message* message);
int receive_on_host(const Message* message);

}  // namespace schedules

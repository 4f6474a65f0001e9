#include "secret.h"

void ntru_wipe(void *memory, size_t octets) {
  volatile uint8_t *byte = memory;
  for (size_t left = 8 * octets; left; left--) {
    *byte++ = 0;
  }
}

/* What the harness and the bench firmware exchange. Both are little-endian. */
#ifndef NTRU_MAILBOX_H
#define NTRU_MAILBOX_H

/* The firmware writes to this I/O register, GPIOR0, before and after what is to be timed ... */
#define STOPWATCH_PORT 0x1e
/* ... and to this one, GPIOR1, where the stack that counts begins. */
#define STACK_MARK_PORT 0x2a

/* The calibration loop, by the instruction set manual: see calibrate.S. */
#define CALIBRATION_TURNS 250
#define CALIBRATION_CYCLES (1 + CALIBRATION_TURNS * 31 - 1)
#define CALIBRATION_STACK_BYTES 5

#ifndef __ASSEMBLER__
#include <stdint.h>

typedef enum { MULTIPLY, BPGM, MGF, ENCRYPT, DECRYPT, CALIBRATE } operation;

/* Each buffer is one byte longer than ees743ep1 needs, for inputs that are too long. */
typedef struct __attribute__((packed)) {
  uint8_t operation;
  uint8_t interrupts; /* Whether a timer keeps interrupting the operation. */
  uint8_t status;
  uint16_t key_length, message_length, ciphertext_length;
  uint16_t written; /* How much of the output buffer the operation may have changed. */
  uint8_t salt[32];
  uint8_t key[1120 + 1];
  uint8_t message[106 + 1];
  uint8_t ciphertext[1022 + 1];
} mailbox;

#endif
#endif

/* What the harness and the bench firmware exchange. Both are little-endian. */
#ifndef NTRU_MAILBOX_H
#define NTRU_MAILBOX_H

/* The firmware writes to this I/O register, GPIOR0, before and after what is to be timed ... */
#define STOPWATCH_PORT 0x1e
/* ... and to this one, GPIOR1, where the stack that counts begins. */
#define STACK_MARK_PORT 0x2a

/* The calibration loop, by the instruction set manual: see calibrate.S. */
#define CALIBRATION_TURNS 250
#define CALIBRATION_CYCLES(address_bytes) (CALIBRATION_TURNS * (27 + 2 * (address_bytes)))
#define CALIBRATION_STACK_BYTES(address_bytes) (1 + 2 * (address_bytes))

#ifndef __ASSEMBLER__
#include <stdint.h>

typedef enum {
  MULTIPLY,
  BPGM,
  MGF,
  ENCRYPT,
  DECRYPT,
  ENCRYPT_PF,
  DECRYPT_PF,
  DRAW_SALT,
  CALIBRATE
} operation;

/* How the chip is set up for a call. All zeros is a quiet chip with all its SRAM to spare. */
typedef struct __attribute__((packed)) {
  uint8_t interrupts;    /* Whether they are enabled. */
  uint16_t timer_period; /* The cycles between a timer's interrupts. */
  uint16_t spill_depth;  /* The stack of a handler that the harness plays: see chip.c. */
  uint16_t heap_bytes;   /* The size of a block that malloc has handed out. */
  uint8_t in_task;       /* Whether the stack is that block, as in an RTOS. */
  uint16_t room;         /* The bytes of stack that are left for the call. */
  uint32_t key_address;  /* Where the harness puts the key in flash, for a _PF function. */
} setting;

/* Each buffer is one byte longer than ees743ep1 needs, for inputs that are too long. */
typedef struct __attribute__((packed)) {
  uint8_t operation;
  setting setting;
  uint16_t key_length, message_length, ciphertext_length;
  uint16_t output; /* The offset within the mailbox at which the operation is to write. */

  uint8_t status;
  uint16_t written;        /* How much of the output the operation may have changed. */
  uint16_t result_length;  /* How much of that is the result. */
  uint16_t stack_floor;    /* The lowest address that the stack may reach. */
  uint16_t stack_promised; /* What ntru.h says the call takes. */

  uint8_t salt[32];
  uint8_t key[1120 + 1];
  uint8_t message[106 + 1];
  uint8_t ciphertext[1022 + 1];
} mailbox;

#endif
#endif

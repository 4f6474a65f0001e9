/* A simulated chip with the bench firmware. Any failure ends the program with a message. */
#ifndef NTRU_CHIP_H
#define NTRU_CHIP_H

#include <stddef.h>
#include <stdint.h>

#include "mailbox.h"

typedef struct chip chip;

typedef struct {
  uint64_t cycles;
  unsigned stack_bytes; /* The peak, from the call on. */
  uint64_t path;        /* A hash of the address of every instruction that was timed. */
  uint64_t residue;     /* A hash of what the call left on the stack. */
} measurement;

typedef struct {
  unsigned code_bytes, static_bytes;
} footprint;

extern const char *const OPERATION_NAMES[CALIBRATE];

/* Chooses the operation, and the buffer that it ordinarily writes to. */
void set_operation(mailbox *box, operation op);

/* Loads the firmware, and checks the measurements on a loop of known length and depth. */
chip *chip_open(const char *firmware);

void chip_close(chip *c);

/*
 * Resets the chip and runs one request. Fails if the call changes any byte of SRAM but its output
 * and its stack, or takes more stack than ntru.h promises.
 */
measurement chip_run(chip *c, mailbox *box);

/* The flash and the static RAM that a linked program takes. */
footprint read_footprint(const char *program);

#endif

/* The firmware that the harness runs: it performs the one request in its mailbox, and halts. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <string.h>

#include "generate.h"
#include "key.h"
#include "mailbox.h"
#include "ntru.h"

/* The harness fills it before the chip starts, so the start-up code must leave it alone. */
mailbox box __attribute__((section(".noinit")));

#define SIGNAL_HARNESS(port) __asm__ volatile("out %0, r1" ::"I"(port) : "memory")

#define TIMED(statement)            \
  do {                              \
    SIGNAL_HARNESS(STOPWATCH_PORT); \
    statement;                      \
    SIGNAL_HARNESS(STOPWATCH_PORT); \
  } while (0)

void calibrate(void);

/* The three stages take a private key, and use the parts of it that they need. */

static NOINLINE void time_multiply(void) {
  product_form F;
  ring product;
  multiply_scratch scratch;
  box.status = ntru_read_private_key(&F, box.key, box.key_length) ? NTRU_OK : NTRU_BAD_KEY;
  TIMED(ntru_ring_multiply(&product, OVERWRITE, box.ciphertext, &F, &scratch));
}

static NOINLINE void time_bpgm(void) {
  message_block block = {.length = box.message_length};
  product_form r;
  bpgm_scratch scratch;
  memcpy(block.salt, box.salt, NTRU_SALT_BYTES);
  memcpy(block.message, box.message, box.message_length);
  TIMED(ntru_bpgm(&r, &block, box.key + KEY_HEADER_BYTES, &scratch));
}

static NOINLINE void time_mgf(void) {
  ring R;
  mgf_scratch scratch;
  ntru_ring_unpack(&R, box.ciphertext);
  TIMED(ntru_mgf(&scratch, &R));
}

INLINE void time_encrypt(void) {
  TIMED(box.status = ntru_encrypt(box.ciphertext, box.message, box.message_length, box.salt,
                                  box.key, box.key_length));
  box.written = box.status == NTRU_OK ? NTRU_CIPHERTEXT_BYTES : 0;
}

INLINE void time_decrypt(void) {
  size_t length = SIZE_MAX;
  TIMED(box.status = ntru_decrypt(box.message, &length, box.ciphertext, box.ciphertext_length,
                                  box.key, box.key_length));
  box.message_length = length;
  box.written = NTRU_MAX_MESSAGE_BYTES;
}

/* Changes the flags and r1, and writes below the stack pointer, as any handler may. */
ISR(TIMER0_OVF_vect) { GPIOR2++; }

int main(void) {
  if (box.interrupts) {
    TCCR0B = _BV(CS00); /* An overflow every 256 cycles. */
    TIMSK0 = _BV(TOIE0);
    sei();
  }
  SIGNAL_HARNESS(STACK_MARK_PORT);
  switch ((operation)box.operation) {
    case MULTIPLY:
      time_multiply();
      break;
    case BPGM:
      time_bpgm();
      break;
    case MGF:
      time_mgf();
      break;
    case ENCRYPT:
      time_encrypt();
      break;
    case DECRYPT:
      time_decrypt();
      break;
    case CALIBRATE:
      calibrate();
      break;
  }
  /* simavr ends the run at a sleep that nothing can wake. */
  cli();
  sleep_cpu();
}

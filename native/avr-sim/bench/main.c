/* The firmware that the harness runs: it performs the one request in its mailbox, and halts. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdlib.h>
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

/* The functions of ntru.h are called from main itself, so that their stack starts at the mark. */

INLINE uint8_t *output(void) { return (uint8_t *)&box + box.output; }

INLINE void promise(uint16_t stack_bytes) {
  box.stack_promised =
      stack_bytes + VARIANT_STACK_BYTES + (box.setting.interrupts ? NTRU_INTERRUPT_STACK_BYTES : 0);
}

INLINE void time_encrypt(bool from_flash) {
  promise(NTRU_ENCRYPT_STACK_BYTES);
  uint8_t *ciphertext = output();
  if (from_flash) {
    TIMED(box.status = ntru_encrypt_PF(ciphertext, box.message, box.message_length, box.salt,
                                       box.setting.key_address, box.key_length));
  } else {
    TIMED(box.status = ntru_encrypt(ciphertext, box.message, box.message_length, box.salt, box.key,
                                    box.key_length));
  }
  box.written = box.result_length = box.status == NTRU_OK ? NTRU_CIPHERTEXT_BYTES : 0;
}

INLINE void time_decrypt(bool from_flash) {
  promise(NTRU_DECRYPT_STACK_BYTES);
  uint8_t *message = output();
  size_t *length = (size_t *)((uint8_t *)&box + offsetof(mailbox, result_length));
  *length = SIZE_MAX;
  if (from_flash) {
    TIMED(box.status = ntru_decrypt_PF(message, length, box.ciphertext, box.ciphertext_length,
                                       box.setting.key_address, box.key_length));
  } else {
    TIMED(box.status = ntru_decrypt(message, length, box.ciphertext, box.ciphertext_length, box.key,
                                    box.key_length));
  }
  box.written = box.status == NTRU_NO_STACK ? 0 : NTRU_MAX_MESSAGE_BYTES;
}

/* The seed is the key, which follows the salt: the result is both. */
INLINE void time_draw_salt(void) {
  promise(NTRU_DRAW_SALT_STACK_BYTES);
  TIMED(box.status = ntru_draw_salt(box.salt, box.key));
  box.written = box.result_length = box.status == NTRU_OK ? NTRU_SALT_BYTES + NTRU_SEED_BYTES : 0;
}

static NOINLINE void use_every_register(void) {
  __asm__ volatile("" ::
                       : "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11", "r12", "r13",
                         "r14", "r15", "r16", "r17", "r28", "r29");
  GPIOR2 += pgm_read_byte_far(FLASHEND);
}

/* Saves all the registers on the stack, and changes the flags and RAMPZ, as any handler may. */
ISR(TIMER1_COMPA_vect) { use_every_register(); }

extern uint8_t __heap_start;

/* main never returns, so it is free to move the stack. */
INLINE void set_up(const setting *s) {
  box.stack_floor = (uintptr_t)&__heap_start;
  if (s->heap_bytes) {
    uintptr_t block = (uintptr_t)malloc(s->heap_bytes);
    if (!block) {
      abort();
    }
    box.stack_floor = s->in_task ? block : block + s->heap_bytes;
  }
  if (s->room) {
    SP = box.stack_floor + s->room - 1;
  }
  SIGNAL_HARNESS(STACK_MARK_PORT);
  if (s->timer_period) {
    TCCR1B = _BV(WGM12) | _BV(CS10);
    OCR1A = s->timer_period - 1;
    TCNT1 = 0; /* simavr keeps the phase across a reset. */
    TIMSK1 = _BV(OCIE1A);
  }
  if (s->interrupts) {
    sei();
  }
}

int main(void) {
  set_up(&box.setting);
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
    case ENCRYPT_PF:
      time_encrypt(box.operation == ENCRYPT_PF);
      break;
    case DECRYPT:
    case DECRYPT_PF:
      time_decrypt(box.operation == DECRYPT_PF);
      break;
    case DRAW_SALT:
      time_draw_salt();
      break;
    case CALIBRATE:
      calibrate();
      break;
  }
  /* simavr ends the run at a sleep that nothing can wake. */
  cli();
  sleep_cpu();
}

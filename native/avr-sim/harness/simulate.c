/*
 * Calls the library on the simulated chip: one request a line in, one reply a line out.
 *
 *   encrypt key=HEX message=HEX salt=HEX [SETTING...]
 *   decrypt key=HEX ciphertext=HEX [SETTING...]
 *   draw_salt key=HEX [SETTING...]            The key is the seed. Outputs the salt and new seed.
 *
 *   status=OK cycles=N stack=N path=HASH residue=HASH length=N output=HEX
 *
 * `output` is all that the library wrote, and `length` how much of that is the result.
 *
 *   flash=ADDRESS    the key is at this address of flash
 *   output=BUFFER    the output starts at the salt, key, message or ciphertext
 *   interrupts[=N]   a timer interrupts every N cycles, or every 256
 *   spill=N          a handler with N bytes of stack interrupts after every instruction
 *   heap=N           malloc has handed out N bytes
 *   task             the stack is within those bytes
 *   room=N           N bytes of stack are left
 */
#include <inttypes.h>
#include <stdbool.h>
#include <string.h>

#include "chip.h"
#include "hex.h"

#define BLANKS " \r\n"
#define STALE 0x5a /* What the buffers hold where the request says nothing. */
#define DEFAULT_TIMER_PERIOD 256

/* In the order of ntru_status. */
static const char *const STATUS_NAMES[] = {"OK",         "RETRY",   "REJECTED",
                                           "BAD_LENGTH", "BAD_KEY", "NO_STACK"};

static bool is(const char *word, const char *name) { return word && strcmp(word, name) == 0; }

static uint32_t read_number(const char *text, uint32_t most) {
  char *end;
  unsigned long long number = strtoull(text, &end, 0);
  if (end == text || *end || number > most) {
    errx(EXIT_FAILURE, "expected a number from 0 to %" PRIu32 ": %s", most, text);
  }
  return number;
}

static uint16_t read_buffer_name(const char *name) {
  if (is(name, "salt")) return offsetof(mailbox, salt);
  if (is(name, "key")) return offsetof(mailbox, key);
  if (is(name, "message")) return offsetof(mailbox, message);
  if (is(name, "ciphertext")) return offsetof(mailbox, ciphertext);
  errx(EXIT_FAILURE, "unknown buffer: %s", name);
}

static void read_setting(setting *s, const char *name, const char *value) {
  if (is(name, "interrupts")) {
    s->interrupts = true;
    s->timer_period = value ? read_number(value, UINT16_MAX) : DEFAULT_TIMER_PERIOD;
  } else if (value && is(name, "spill")) {
    s->interrupts = true;
    s->spill_depth = read_number(value, UINT16_MAX);
  } else if (value && is(name, "heap")) {
    s->heap_bytes = read_number(value, UINT16_MAX);
  } else if (!value && is(name, "task")) {
    s->in_task = true;
  } else if (value && is(name, "room")) {
    s->room = read_number(value, UINT16_MAX);
  } else {
    errx(EXIT_FAILURE, "unknown argument: %s", name);
  }
}

static void read_argument(mailbox *box, char *value) {
  const char *name = strsep(&value, "=");
  if (value && is(name, "key")) {
    box->key_length = read_hex(box->key, sizeof box->key, value);
  } else if (value && is(name, "message")) {
    box->message_length = read_hex(box->message, sizeof box->message, value);
  } else if (value && is(name, "ciphertext")) {
    box->ciphertext_length = read_hex(box->ciphertext, sizeof box->ciphertext, value);
  } else if (value && is(name, "salt")) {
    if (read_hex(box->salt, sizeof box->salt, value) != sizeof box->salt) {
      errx(EXIT_FAILURE, "a salt has %zu bytes", sizeof box->salt);
    }
  } else if (value && is(name, "output")) {
    box->output = read_buffer_name(value);
  } else if (value && is(name, "flash") && box->operation != DRAW_SALT) {
    box->operation = box->operation == ENCRYPT ? ENCRYPT_PF : DECRYPT_PF;
    box->setting.key_address = read_number(value, UINT32_MAX);
  } else {
    read_setting(&box->setting, name, value);
  }
}

static mailbox read_request(char *line) {
  mailbox box;
  memset(&box, STALE, sizeof box);
  memset(&box, 0, offsetof(mailbox, salt));
  char *word = strtok(line, BLANKS);
  if (is(word, OPERATION_NAMES[ENCRYPT])) {
    set_operation(&box, ENCRYPT);
  } else if (is(word, OPERATION_NAMES[DECRYPT])) {
    set_operation(&box, DECRYPT);
  } else if (is(word, OPERATION_NAMES[DRAW_SALT])) {
    set_operation(&box, DRAW_SALT);
  } else {
    errx(EXIT_FAILURE, "a request starts with encrypt, decrypt or draw_salt");
  }
  while ((word = strtok(NULL, BLANKS))) {
    read_argument(&box, word);
  }
  return box;
}

static void write_reply(const mailbox *box, measurement m) {
  if (box->status >= sizeof STATUS_NAMES / sizeof *STATUS_NAMES) {
    errx(EXIT_FAILURE, "the library returned the unknown status %d", box->status);
  }
  printf("status=%s cycles=%" PRIu64 " stack=%u path=%" PRIx64 " residue=%" PRIx64
         " length=%d output=",
         STATUS_NAMES[box->status], m.cycles, m.stack_bytes, m.path, m.residue, box->result_length);
  print_hex((const uint8_t *)box + box->output, box->written);
  putchar('\n');
  fflush(stdout);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    errx(EXIT_FAILURE, "usage: simulate target/SET-VARIANT/bench.elf < requests");
  }
  chip *c = chip_open(argv[1]);
  char *line = NULL;
  size_t capacity = 0;
  while (getline(&line, &capacity, stdin) > 0) {
    mailbox box = read_request(line);
    measurement m = chip_run(c, &box);
    write_reply(&box, m);
  }
  free(line);
  chip_close(c);
  return EXIT_SUCCESS;
}

/*
 * Encrypts and decrypts on the simulated chip: one request a line in, one reply a line out.
 *
 *   encrypt key=HEX message=HEX salt=HEX [interrupts]
 *   decrypt key=HEX ciphertext=HEX [interrupts]
 *
 *   status=OK cycles=N stack=N path=HASH residue=HASH length=N output=HEX
 *
 * `output` is all that the library wrote, and `length` how much of that is the result.
 */
#include <inttypes.h>
#include <string.h>

#include "chip.h"
#include "hex.h"

#define BLANKS " \r\n"
#define STALE 0x5a /* What the buffers hold where the request says nothing. */

/* In the order of ntru_status. */
static const char *const STATUS_NAMES[] = {"OK", "RETRY", "REJECTED", "BAD_LENGTH", "BAD_KEY"};

static void read_argument(mailbox *box, char *value) {
  const char *name = strsep(&value, "=");
  if (!value && strcmp(name, "interrupts") == 0) {
    box->interrupts = 1;
  } else if (value && strcmp(name, "key") == 0) {
    box->key_length = read_hex(box->key, sizeof box->key, value);
  } else if (value && strcmp(name, "message") == 0) {
    box->message_length = read_hex(box->message, sizeof box->message, value);
  } else if (value && strcmp(name, "ciphertext") == 0) {
    box->ciphertext_length = read_hex(box->ciphertext, sizeof box->ciphertext, value);
  } else if (value && strcmp(name, "salt") == 0) {
    if (read_hex(box->salt, sizeof box->salt, value) != sizeof box->salt) {
      errx(EXIT_FAILURE, "a salt has %zu bytes", sizeof box->salt);
    }
  } else {
    errx(EXIT_FAILURE, "unknown argument: %s", name);
  }
}

static mailbox read_request(char *line) {
  mailbox box;
  memset(&box, STALE, sizeof box);
  memset(&box, 0, offsetof(mailbox, salt));
  char *word = strtok(line, BLANKS);
  if (word && strcmp(word, OPERATION_NAMES[ENCRYPT]) == 0) {
    box.operation = ENCRYPT;
  } else if (word && strcmp(word, OPERATION_NAMES[DECRYPT]) == 0) {
    box.operation = DECRYPT;
  } else {
    errx(EXIT_FAILURE, "a request starts with encrypt or decrypt");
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
  int encrypted = box->operation == ENCRYPT;
  printf("status=%s cycles=%" PRIu64 " stack=%u path=%" PRIx64 " residue=%" PRIx64
         " length=%d output=",
         STATUS_NAMES[box->status], m.cycles, m.stack_bytes, m.path, m.residue,
         encrypted ? box->written : box->message_length);
  for (size_t i = 0; i < box->written; i++) {
    printf("%02x", encrypted ? box->ciphertext[i] : box->message[i]);
  }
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

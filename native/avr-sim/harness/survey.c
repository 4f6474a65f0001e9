#include "survey.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "chip.h"
#include "hex.h"

/* Of ntru_status. */
enum { OK = 0, REJECTED = 2, BAD_LENGTH = 3 };

/* Every key then straddles the end of the first 64 KB of flash. */
#define KEY_ADDRESS (0x10000 - 300)

typedef struct {
  mailbox box; /* With the private key. */
  uint8_t public_key[sizeof(mailbox){0}.key];
  size_t public_key_length;
  int count;
  bool valid;
} known_answer;

static void read_field(known_answer *answer, const char *name, const char *value) {
  mailbox *box = &answer->box;
  if (strcmp(name, "count") == 0) {
    answer->count = atoi(value);
  } else if (strcmp(name, "pk") == 0) {
    answer->public_key_length = read_hex(answer->public_key, sizeof answer->public_key, value);
  } else if (strcmp(name, "sk") == 0) {
    box->key_length = read_hex(box->key, sizeof box->key, value);
  } else if (strcmp(name, "msg") == 0) {
    box->message_length = read_hex(box->message, sizeof box->message, value);
  } else if (strcmp(name, "salt") == 0) {
    read_hex(box->salt, sizeof box->salt, value);
  } else if (strcmp(name, "ct") == 0) {
    box->ciphertext_length = read_hex(box->ciphertext, sizeof box->ciphertext, value);
  }
}

/* Reads lines of `name = value` up to the result, which follows all that we need. */
static bool read_answer(known_answer *answer, FILE *file) {
  char line[4096];
  *answer = (known_answer){0};
  while (fgets(line, sizeof line, file)) {
    const char *name = strtok(line, " =\r\n");
    const char *value = strtok(NULL, " =\r\n");
    if (name && value && strcmp(name, "result") == 0) {
      answer->valid = strcmp(value, "valid") == 0;
      return true;
    }
    if (name && value) {
      read_field(answer, name, value);
    }
  }
  return false;
}

static unsigned long larger(unsigned long a, unsigned long b) { return a > b ? a : b; }

/* A wrong length is refused at once, and would only blur the range. */
static mailbox run(chip *c, figures row[ROWS], operation op, mailbox box) {
  set_operation(&box, op);
  box.setting.key_address = KEY_ADDRESS;
  measurement m = chip_run(c, &box);
  if (box.status != BAD_LENGTH) {
    figures *f = &row[op];
    f->cycles_min = f->cycles_min && f->cycles_min < m.cycles ? f->cycles_min : m.cycles;
    f->cycles_max = larger(f->cycles_max, m.cycles);
    f->ram_bytes = larger(f->ram_bytes, m.stack_bytes);
  }
  return box;
}

static bool decrypts_as_known(chip *c, figures row[ROWS], operation op,
                              const known_answer *answer) {
  mailbox box = answer->box;
  memset(box.message, 0, sizeof box.message);
  box = run(c, row, op, box);
  if (!answer->valid) {
    return box.status == REJECTED || box.status == BAD_LENGTH;
  }
  return box.status == OK && box.result_length == answer->box.message_length &&
         memcmp(box.message, answer->box.message, sizeof box.message) == 0;
}

static bool encrypts_as_known(chip *c, figures row[ROWS], operation op,
                              const known_answer *answer) {
  mailbox box = answer->box;
  memset(box.ciphertext, 0, sizeof box.ciphertext);
  memcpy(box.key, answer->public_key, sizeof box.key);
  box.key_length = answer->public_key_length;
  box = run(c, row, op, box);
  return box.status == OK &&
         memcmp(box.ciphertext, answer->box.ciphertext, sizeof box.ciphertext) == 0;
}

static void run_known_answers(figures row[ROWS], const char *firmware, const char *vector_file) {
  FILE *file = fopen(vector_file, "r");
  if (!file) {
    err(EXIT_FAILURE, "%s", vector_file);
  }
  chip *c = chip_open(firmware);
  for (known_answer answer; read_answer(&answer, file);) {
    if (answer.valid && !(encrypts_as_known(c, row, ENCRYPT, &answer) &&
                          encrypts_as_known(c, row, ENCRYPT_PF, &answer))) {
      errx(EXIT_FAILURE, "%s encrypts record %d wrongly", firmware, answer.count);
    }
    if (!(decrypts_as_known(c, row, DECRYPT, &answer) &&
          decrypts_as_known(c, row, DECRYPT_PF, &answer))) {
      errx(EXIT_FAILURE, "%s decrypts record %d wrongly", firmware, answer.count);
    }
    for (operation stage = MULTIPLY; answer.valid && stage <= MGF; stage++) {
      run(c, row, stage, answer.box);
    }
  }
  if (row[ENCRYPT].cycles_max == 0) {
    errx(EXIT_FAILURE, "%s has no valid record", vector_file);
  }
  chip_close(c);
  fclose(file);
}

const char *row_name(int row) { return row == TOTAL ? "total" : OPERATION_NAMES[row]; }

void survey(figures row[ROWS], const char *build_directory, const char *vector_file) {
  char path[PATH_MAX];
  memset(row, 0, ROWS * sizeof *row);
  snprintf(path, sizeof path, "%s/bench.elf", build_directory);
  run_known_answers(row, path, vector_file);

  for (int i = 0; i < ROWS; i++) {
    snprintf(path, sizeof path, "%s/size-%s.elf", build_directory, row_name(i));
    footprint size = read_footprint(path);
    row[i].code_bytes = size.code_bytes;
    row[i].ram_bytes += size.static_bytes;
  }
}

#include "chip.h"

#include <err.h>
#include <sim_avr.h>
#include <sim_elf.h>
#include <sim_io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DATA_SEGMENT 0x800000 /* Where the linker puts SRAM. */
#define PAINT 0xa5            /* Fills SRAM before a run, to show how far the stack grew. */
#define CYCLE_LIMIT 100000000 /* Over ten times the slowest operation. */

/* FNV-1a. The hashes compare runs; nobody chooses their input to collide. */
#define HASH_START 0xcbf29ce484222325u
#define HASH_PRIME 0x100000001b3u

const char *const OPERATION_NAMES[] = {"multiply", "bpgm", "mgf", "encrypt", "decrypt"};

struct chip {
  avr_t *avr;
  uint16_t mailbox_address;
  uint16_t stack_limit; /* The first byte after the static data. */
  uint16_t stack_mark;  /* The stack pointer before the call. */
  unsigned clicks;      /* Of the stopwatch: 1 while it runs. */
  avr_cycle_count_t clicked_at[2];
};

static uint64_t mix(uint64_t hash, uint32_t value) { return (hash ^ value) * HASH_PRIME; }

static void log_errors_only(avr_t *avr, const int level, const char *format, va_list arguments) {
  (void)avr;
  if (level <= LOG_ERROR) {
    vfprintf(stderr, format, arguments);
  }
}

static void on_signal(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
  (void)value;
  chip *c = context;
  if (address == AVR_IO_TO_DATA(STACK_MARK_PORT)) {
    c->stack_mark = avr->data[R_SPH] << 8 | avr->data[R_SPL];
  } else {
    c->clicked_at[c->clicks++ % 2] = avr->cycle;
  }
}

static elf_firmware_t read_program(const char *path) {
  elf_firmware_t program = {0};
  avr_global_logger_set(log_errors_only);
  if (elf_read_firmware(path, &program) != 0 || program.flashsize == 0) {
    errx(EXIT_FAILURE, "%s is not an AVR program", path);
  }
  return program;
}

static uint16_t address_of(const elf_firmware_t *program, const char *name) {
  for (uint32_t i = 0; i < program->symbolcount; i++) {
    if (strcmp(program->symbol[i]->symbol, name) == 0) {
      return program->symbol[i]->addr - DATA_SEGMENT;
    }
  }
  errx(EXIT_FAILURE, "not the bench firmware: it has no symbol %s", name);
}

static void calibrate(chip *c) {
  measurement m = chip_run(c, &(mailbox){.operation = CALIBRATE});
  if (m.cycles != CALIBRATION_CYCLES || m.stack_bytes != CALIBRATION_STACK_BYTES) {
    errx(EXIT_FAILURE, "a loop of %d cycles and %d bytes of stack measured %llu and %u",
         CALIBRATION_CYCLES, CALIBRATION_STACK_BYTES, (unsigned long long)m.cycles, m.stack_bytes);
  }
}

chip *chip_open(const char *firmware) {
  elf_firmware_t program = read_program(firmware);
  chip *c = calloc(1, sizeof *c);
  if (!c || !(c->avr = avr_make_mcu_by_name("atmega1281")) || avr_init(c->avr) != 0) {
    errx(EXIT_FAILURE, "simavr cannot make an ATmega1281");
  }
  avr_load_firmware(c->avr, &program);
  avr_register_io_write(c->avr, AVR_IO_TO_DATA(STOPWATCH_PORT), on_signal, c);
  avr_register_io_write(c->avr, AVR_IO_TO_DATA(STACK_MARK_PORT), on_signal, c);
  c->mailbox_address = address_of(&program, "box");
  c->stack_limit = address_of(&program, "_end");
  calibrate(c);
  return c;
}

void chip_close(chip *c) {
  avr_terminate(c->avr);
  free(c);
}

/* Runs one instruction at a time, until the firmware halts. Returns the hash of the timed path. */
static uint64_t execute(chip *c) {
  uint64_t path = HASH_START;
  avr_cycle_count_t deadline = c->avr->cycle + CYCLE_LIMIT;
  int state = cpu_Running;
  c->clicks = 0;
  while (state == cpu_Running && c->avr->cycle < deadline) {
    if (c->clicks == 1) {
      path = mix(path, c->avr->pc);
    }
    c->avr->run_cycle_count = c->avr->run_cycle_limit = 1;
    state = avr_run(c->avr);
  }
  if (state != cpu_Done || c->clicks != 2) {
    errx(EXIT_FAILURE, "the firmware crashed or hung at address 0x%x", c->avr->pc);
  }
  return path;
}

static void measure_stack(const chip *c, measurement *m) {
  const uint8_t *sram = c->avr->data;
  uint16_t deepest = c->stack_limit;
  while (sram[deepest] == PAINT) {
    deepest++;
  }
  if (deepest == c->stack_limit) {
    errx(EXIT_FAILURE, "the stack ran into the static data");
  }
  m->stack_bytes = c->stack_mark + 1 - deepest;
  m->residue = HASH_START;
  for (uint16_t address = deepest; address <= c->stack_mark; address++) {
    m->residue = mix(m->residue, sram[address]);
  }
}

static void check_buffers(mailbox expected, const mailbox *reply) {
  if (reply->operation == ENCRYPT) {
    memcpy(expected.ciphertext, reply->ciphertext, reply->written);
  } else {
    memcpy(expected.message, reply->message, reply->written);
  }
  size_t start = offsetof(mailbox, salt);
  if (memcmp((char *)&expected + start, (const char *)reply + start, sizeof expected - start)) {
    errx(EXIT_FAILURE, "the firmware wrote outside its output");
  }
}

measurement chip_run(chip *c, mailbox *box) {
  avr_t *avr = c->avr;
  mailbox request = *box;
  avr_reset(avr);
  memset(avr->data, 0, 32); /* The registers, which a reset leaves as they were. */
  memset(avr->data + c->stack_limit, PAINT, avr->ramend + 1 - c->stack_limit);
  memcpy(avr->data + c->mailbox_address, box, sizeof *box);

  measurement m = {.path = execute(c)};
  m.cycles = c->clicked_at[1] - c->clicked_at[0] - 1; /* The first click takes a cycle itself. */
  measure_stack(c, &m);
  memcpy(box, avr->data + c->mailbox_address, sizeof *box);
  check_buffers(request, box);
  return m;
}

footprint read_footprint(const char *path) {
  elf_firmware_t program = read_program(path);
  return (footprint){program.flashsize, program.datasize + program.bsssize};
}

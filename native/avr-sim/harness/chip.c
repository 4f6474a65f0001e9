#include "chip.h"

#include <err.h>
#include <sim_io.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "machine.h"

#define CYCLE_LIMIT 100000000 /* Over ten times the slowest operation. */
#define REGISTERS 32
#define ERASED 0xff

/* FNV-1a. The hashes compare runs; nobody chooses their input to collide. */
#define HASH_START 0xcbf29ce484222325u
#define HASH_PRIME 0x100000001b3u

const char *const OPERATION_NAMES[] = {"multiply", "bpgm",       "mgf",        "encrypt",
                                       "decrypt",  "encrypt_PF", "decrypt_PF", "draw_salt"};

struct chip {
  avr_t *avr;
  mailbox *box;         /* Within the chip's SRAM. */
  uint32_t program_end; /* In flash. */
  uint16_t stack_mark;  /* The stack pointer before the call. */
  unsigned clicks;      /* Of the stopwatch: 1 while it runs. */
  avr_cycle_count_t clicked_at[2];
  uint8_t sram_at_click[2][UINT16_MAX + 1];
};

static uint64_t mix(uint64_t hash, uint32_t value) { return (hash ^ value) * HASH_PRIME; }

static uint16_t stack_pointer(const avr_t *avr) { return avr->data[R_SPH] << 8 | avr->data[R_SPL]; }

static void on_signal(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
  (void)value;
  chip *c = context;
  if (address == AVR_IO_TO_DATA(STACK_MARK_PORT)) {
    c->stack_mark = stack_pointer(avr);
    paint(avr, c->box->stack_floor, c->stack_mark + 1);
  } else {
    memcpy(c->sram_at_click[c->clicks % 2], avr->data, avr->ramend + 1);
    c->clicked_at[c->clicks++ % 2] = avr->cycle;
  }
}

void set_operation(mailbox *box, operation op) {
  box->operation = op;
  box->output = op == ENCRYPT || op == ENCRYPT_PF ? offsetof(mailbox, ciphertext)
                : op == DRAW_SALT                 ? offsetof(mailbox, salt)
                                                  : offsetof(mailbox, message);
}

static void calibrate(chip *c) {
  measurement m = chip_run(c, &(mailbox){.operation = CALIBRATE});
  unsigned cycles = CALIBRATION_CYCLES(c->avr->address_size);
  unsigned stack_bytes = CALIBRATION_STACK_BYTES(c->avr->address_size);
  if (m.cycles != cycles || m.stack_bytes != stack_bytes) {
    errx(EXIT_FAILURE, "a loop of %u cycles and %u bytes of stack measured %llu and %u", cycles,
         stack_bytes, (unsigned long long)m.cycles, m.stack_bytes);
  }
}

chip *chip_open(const char *firmware) {
  elf_firmware_t program = read_program(firmware);
  chip *c = calloc(1, sizeof *c);
  if (!c) {
    err(EXIT_FAILURE, "calloc");
  }
  c->avr = load_program(MCU, &program);
  avr_register_io_write(c->avr, AVR_IO_TO_DATA(STOPWATCH_PORT), on_signal, c);
  avr_register_io_write(c->avr, AVR_IO_TO_DATA(STACK_MARK_PORT), on_signal, c);
  c->box = (mailbox *)(c->avr->data + address_of(&program, "box"));
  c->program_end = program.flashbase + program.flashsize;
  calibrate(c);
  return c;
}

void chip_close(chip *c) {
  avr_terminate(c->avr);
  free(c);
}

/* Erases the flash after the program, and writes as much of the key as fits before its end. */
static void flash_key(chip *c, const mailbox *box) {
  uint64_t address = box->setting.key_address;
  if (address < c->program_end) {
    errx(EXIT_FAILURE, "the program takes the flash up to 0x%x", c->program_end);
  }
  memset(c->avr->flash + c->program_end, ERASED, c->avr->flashend + 1 - c->program_end);
  for (size_t i = 0; i < box->key_length && address + i <= c->avr->flashend; i++) {
    c->avr->flash[address + i] = box->key[i];
  }
}

/*
 * Leaves on the stack what the worst handler of that depth would: the flags and every register,
 * both first and last. It takes no cycles, so it can follow every instruction.
 */
static void spill_registers(avr_t *avr, uint16_t depth) {
  uint8_t saved[REGISTERS + 1] = {0};
  memcpy(saved, avr->data, REGISTERS);
  for (int bit = 0; bit < 8; bit++) {
    saved[REGISTERS] |= avr->sreg[bit] << bit;
  }
  uint16_t end = stack_pointer(avr) + 1;
  if (depth < sizeof saved || depth > end - avr->ioend - 1) {
    errx(EXIT_FAILURE, "a handler cannot take %u bytes of stack here", depth);
  }
  memcpy(avr->data + end - sizeof saved, saved, sizeof saved);
  memcpy(avr->data + end - depth, saved, sizeof saved);
}

/* Runs one instruction at a time, until the firmware halts. Returns the hash of the timed path. */
static uint64_t execute(chip *c, uint16_t spill_depth) {
  avr_t *avr = c->avr;
  uint64_t path = HASH_START;
  avr_cycle_count_t deadline = avr->cycle + CYCLE_LIMIT;
  int state = cpu_Running;
  c->clicks = 0;
  while (state == cpu_Running && avr->cycle < deadline) {
    if (c->clicks == 1) {
      path = mix(path, avr->pc);
    }
    /* The instruction after the one that enables interrupts always runs. */
    bool was_enabled = avr->sreg[S_I];
    avr->run_cycle_count = avr->run_cycle_limit = 1;
    state = avr_run(avr);
    if (spill_depth && c->clicks == 1 && was_enabled && avr->sreg[S_I]) {
      spill_registers(avr, spill_depth);
    }
  }
  if (state != cpu_Done || c->clicks != 2) {
    errx(EXIT_FAILURE, "the firmware crashed or hung at address 0x%x", avr->pc);
  }
  return path;
}

static void measure_stack(const chip *c, measurement *m) {
  uint16_t deepest = end_of_paint(c->avr, c->box->stack_floor);
  m->stack_bytes = c->stack_mark + 1 - deepest;
  if (c->box->stack_promised && m->stack_bytes > c->box->stack_promised) {
    errx(EXIT_FAILURE, "%s took %u bytes of stack, but ntru.h promises %u",
         OPERATION_NAMES[c->box->operation], m->stack_bytes, c->box->stack_promised);
  }
  m->residue = HASH_START;
  for (uint16_t address = deepest; address <= c->stack_mark; address++) {
    m->residue = mix(m->residue, c->sram_at_click[1][address]);
  }
}

static bool is_within(size_t address, size_t start, size_t length) {
  return address - start < length;
}

static void check_sram(const chip *c) {
  size_t box = (uint8_t *)c->box - c->avr->data;
  size_t floor = c->box->stack_floor;
  for (size_t address = c->avr->ioend + 1; address <= c->avr->ramend; address++) {
    if (c->sram_at_click[0][address] != c->sram_at_click[1][address] &&
        !is_within(address, floor, c->stack_mark + 1 - floor) &&
        !is_within(address, box, offsetof(mailbox, salt)) &&
        !is_within(address, box + c->box->output, c->box->written)) {
      errx(EXIT_FAILURE, "the firmware wrote to 0x%zx, outside its output and its stack", address);
    }
  }
}

measurement chip_run(chip *c, mailbox *box) {
  avr_reset(c->avr);
  memset(c->avr->data, 0, REGISTERS); /* A reset leaves them as they were. */
  *c->box = *box;
  if (box->operation == ENCRYPT_PF || box->operation == DECRYPT_PF) {
    flash_key(c, box);
    memset(c->box->key, 0, sizeof box->key);
  }

  measurement m = {.path = execute(c, box->setting.spill_depth)};
  m.cycles = c->clicked_at[1] - c->clicked_at[0] - 1; /* The first click takes a cycle itself. */
  measure_stack(c, &m);
  check_sram(c);
  *box = *c->box;
  return m;
}

footprint read_footprint(const char *path) {
  elf_firmware_t program = read_program(path);
  return (footprint){program.flashsize, program.datasize + program.bsssize};
}

#include "machine.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DATA_SEGMENT 0x800000 /* Where the linker puts SRAM. */
#define PAINT 0xa5

static void log_errors_only(avr_t *avr, const int level, const char *format, va_list arguments) {
  (void)avr;
  if (level <= LOG_ERROR) {
    vfprintf(stderr, format, arguments);
  }
}

elf_firmware_t read_program(const char *path) {
  elf_firmware_t program = {0};
  avr_global_logger_set(log_errors_only);
  if (elf_read_firmware(path, &program) != 0 || program.flashsize == 0) {
    errx(EXIT_FAILURE, "%s is not an AVR program", path);
  }
  return program;
}

uint16_t address_of(const elf_firmware_t *program, const char *name) {
  for (uint32_t i = 0; i < program->symbolcount; i++) {
    if (strcmp(program->symbol[i]->symbol, name) == 0) {
      return program->symbol[i]->addr - DATA_SEGMENT;
    }
  }
  errx(EXIT_FAILURE, "the firmware has no symbol %s", name);
}

avr_t *load_program(const char *mcu, elf_firmware_t *program) {
  avr_t *avr = avr_make_mcu_by_name(mcu);
  if (!avr || avr_init(avr) != 0) {
    errx(EXIT_FAILURE, "simavr cannot make an %s", mcu);
  }
  avr_load_firmware(avr, program);
  avr->pc = avr->reset_pc = program->flashbase;
  return avr;
}

void paint(avr_t *avr, uint16_t floor, uint16_t end) {
  if (floor > end || end > avr->ramend + 1) {
    errx(EXIT_FAILURE, "the stack does not fit in SRAM");
  }
  memset(avr->data + floor, PAINT, end - floor);
}

uint16_t end_of_paint(const avr_t *avr, uint16_t floor) {
  while (floor <= avr->ramend && avr->data[floor] == PAINT) {
    floor++;
  }
  return floor;
}

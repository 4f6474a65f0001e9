/* A program on simavr. Any failure ends the harness with a message. */
#ifndef NTRU_MACHINE_H
#define NTRU_MACHINE_H

#include <sim_avr.h>
#include <sim_elf.h>

elf_firmware_t read_program(const char *path);

/* The address of a symbol in SRAM. */
uint16_t address_of(const elf_firmware_t *program, const char *name);

/* A chip such as "atmega1281" that starts at the program's vectors, wherever it was linked. */
avr_t *load_program(const char *mcu, elf_firmware_t *program);

/* Fills SRAM from `floor` up to, but not including, `end`, to show how far the stack grows. */
void paint(avr_t *avr, uint16_t floor, uint16_t end);

/* The first address from `floor` up that has lost its paint. */
uint16_t end_of_paint(const avr_t *avr, uint16_t floor);

#endif

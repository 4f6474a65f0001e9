/* The board: UART0 at 38,400 baud, 8N1; a sensor on ADC0; a relay on PB0. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Also enables interrupts. */
void board_start(void);

/* Opens the relay and sleeps until a reset. */
void board_halt(void) __attribute__((noreturn));

uint16_t board_read_sensor(void);

void board_set_relay(bool closed);

void board_send(const uint8_t *packet, size_t length);

/*
 * Waits up to a second for a packet, which ends after 20 ms of silence. Returns its length, or 0 if
 * none came or it did not fit.
 */
size_t board_receive(uint8_t *packet, size_t capacity);

#endif

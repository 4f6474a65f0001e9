/*
 * Random bytes for a chip that has no generator of its own. They grow from a seed: 32 secret random
 * bytes that you write to the start of each device's EEPROM, and never to a second device.
 */
#ifndef SALTS_H
#define SALTS_H

#include <stdbool.h>

#include "ntru.h"

/* Call once after a reset. False if the EEPROM has no seed or is worn out: then draw no salt. */
bool salts_start(void) __attribute__((warn_unused_result));

ntru_status salts_draw(uint8_t salt[NTRU_SALT_BYTES]) __attribute__((warn_unused_result));

#endif

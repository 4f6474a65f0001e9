#include "salts.h"

#include <avr/eeprom.h>
#include <string.h>

#define STORED_SEED ((void *)0)

static uint8_t seed[NTRU_SEED_BYTES];

/* Erased EEPROM reads as ones, and an empty image as zeros. */
static bool is_blank(const uint8_t *bytes) {
  return memcmp(bytes, bytes + 1, NTRU_SEED_BYTES - 1) == 0;
}

/*
 * The stored seed gives this run's seed, and is replaced before any salt is drawn. So no salt comes
 * twice, even if the power fails during the write, and the EEPROM is written once for each reset.
 */
bool salts_start(void) {
  uint8_t next[NTRU_SEED_BYTES], stored[NTRU_SEED_BYTES];
  eeprom_read_block(next, STORED_SEED, sizeof next);
  if (is_blank(next) || ntru_draw_salt(seed, next) != NTRU_OK) {
    return false;
  }
  eeprom_update_block(next, STORED_SEED, sizeof next);
  eeprom_read_block(stored, STORED_SEED, sizeof stored);
  return memcmp(stored, next, sizeof next) == 0;
}

ntru_status salts_draw(uint8_t salt[NTRU_SALT_BYTES]) { return ntru_draw_salt(salt, seed); }

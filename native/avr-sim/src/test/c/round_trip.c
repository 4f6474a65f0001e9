/*
 * An application, in C or C++, that links no malloc. It encrypts with a key in flash, and decrypts
 * with one in flash or SRAM, beside BALLAST_BYTES of other data. It sends both statuses, whether
 * that data is intact, and the message.
 */
#include <avr/pgmspace.h>
#include <string.h>

#include "board.c"
#include "device_key.c"
#include "ntru.h"
#include "server_key.c"

static uint8_t packet[NTRU_CIPHERTEXT_BYTES];
static volatile uint8_t ballast[BALLAST_BYTES] __attribute__((section(".noinit")));

static bool is_ballast_intact(void) {
  for (size_t i = 0; i < sizeof ballast; i++) {
    if (ballast[i] != 0x77) {
      return false;
    }
  }
  return true;
}

static __attribute__((noinline)) ntru_status decrypt_in_place(size_t *length) {
#ifdef KEY_IN_SRAM
  static uint8_t key[sizeof device_key];
  memcpy_PF(key, pgm_get_far_address(device_key), sizeof key);
  return ntru_decrypt(packet, length, packet, sizeof packet, key, sizeof key);
#else
  return ntru_decrypt_PF(packet, length, packet, sizeof packet, pgm_get_far_address(device_key),
                         sizeof device_key);
#endif
}

int main(void) {
  board_start();
  for (size_t i = 0; i < sizeof ballast; i++) {
    ballast[i] = 0x77;
  }
  const uint8_t message[] = {'h', 'i'}, salt[NTRU_SALT_BYTES] = {0};
  size_t length = 0;
  uint8_t outcome[3];
  outcome[0] = ntru_encrypt_PF(packet, message, sizeof message, salt,
                               pgm_get_far_address(server_key), sizeof server_key);
  outcome[1] = decrypt_in_place(&length);
  outcome[2] = is_ballast_intact();
  board_send(outcome, sizeof outcome);
  board_send(packet, length);
  board_halt();
}

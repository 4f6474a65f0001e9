/*
 * A device that sends a reading to its server, and obeys the command that comes back.
 *
 *   reading:  challenge, the sensor's value in two bytes, high first
 *   command:  the last reading's challenge, then 1 to close the relay or 0 to open it
 *
 * Anyone may encrypt to the device, or send an old ciphertext again. But a challenge is new each
 * time and only the server can read it, so only the server can give a command, and only once.
 */
#include <avr/pgmspace.h>
#include <string.h>

#include "board.h"
#include "ntru.h"
#include "salts.h"

#define CHALLENGE_BYTES 16

extern const uint8_t server_key[NTRU_PUBLIC_KEY_BYTES] PROGMEM;
extern const uint8_t device_key[NTRU_PRIVATE_KEY_BYTES] PROGMEM;

static uint8_t packet[NTRU_CIPHERTEXT_BYTES];

static ntru_status send_reading(const uint8_t *reading, size_t length) {
  uint8_t salt[NTRU_SALT_BYTES];
  ntru_status status;
  do {
    status = salts_draw(salt);
    if (status == NTRU_OK) {
      status = ntru_encrypt_PF(packet, reading, length, salt, pgm_get_far_address(server_key),
                               sizeof server_key);
    }
  } while (status == NTRU_RETRY);
  if (status == NTRU_OK) {
    board_send(packet, sizeof packet);
  }
  return status;
}

/* Takes the same time wherever they differ. */
static bool is_same_challenge(const uint8_t *a, const uint8_t *b) {
  uint8_t difference = 0;
  for (uint8_t i = 0; i < CHALLENGE_BYTES; i++) {
    difference |= a[i] ^ b[i];
  }
  return difference == 0;
}

static ntru_status obey_command(const uint8_t *challenge) {
  size_t received = board_receive(packet, sizeof packet);
  uint8_t command[NTRU_MAX_MESSAGE_BYTES];
  size_t length;
  ntru_status status = ntru_decrypt_PF(command, &length, packet, received,
                                       pgm_get_far_address(device_key), sizeof device_key);
  if (status == NTRU_OK && length == CHALLENGE_BYTES + 1 && is_same_challenge(command, challenge)) {
    board_set_relay(command[CHALLENGE_BYTES] == 1);
  }
  return status;
}

/* False after a fault of the firmware's own: a bad key, or too little stack. */
static bool take_turn(void) {
  uint8_t challenge[NTRU_SALT_BYTES], reading[CHALLENGE_BYTES + 2];
  if (salts_draw(challenge) != NTRU_OK) {
    return false;
  }
  uint16_t value = board_read_sensor();
  memcpy(reading, challenge, CHALLENGE_BYTES);
  reading[CHALLENGE_BYTES] = value >> 8;
  reading[CHALLENGE_BYTES + 1] = value;
  if (send_reading(reading, sizeof reading) != NTRU_OK) {
    return false;
  }
  ntru_status status = obey_command(challenge);
  return status != NTRU_BAD_KEY && status != NTRU_NO_STACK;
}

int main(void) {
  board_start();
  bool working = salts_start();
  while (working) {
    working = take_turn();
  }
  board_halt();
}

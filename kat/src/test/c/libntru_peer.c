/*
 * Debian's libntru as a command. Arguments and results are hexadecimal.
 *
 *   peer SET generate                     prints PRIVATE PUBLIC
 *   peer SET encrypt PUBLIC MESSAGE       prints CIPHERTEXT
 *   peer SET decrypt PRIVATE PUBLIC TEXT  prints MESSAGE, or exits with REFUSED
 */
#define NTRU_AVOID_HAMMING_WT_PATENT /* as the package was built: it has no product form */

#include <libntru/ntru.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { OK, FAILED, REFUSED };

/* Longer than any key or ciphertext. */
static uint8_t buffer[4096];

/* Fills the buffer and returns the length. */
static uint16_t parse(const char *hex) {
  uint16_t length = 0;
  while (length < sizeof buffer && sscanf(hex + 2 * length, "%2hhx", &buffer[length]) == 1) {
    length++;
  }
  return length;
}

static void print(const uint8_t *bytes, uint16_t length) {
  for (uint16_t i = 0; i < length; i++) {
    printf("%02x", bytes[i]);
  }
  putchar(' ');
}

static int generate(const NtruEncParams *set, NtruRandContext *random) {
  NtruEncKeyPair keys;
  if (ntru_gen_key_pair(set, &keys, random) != NTRU_SUCCESS) {
    return FAILED;
  }
  print(buffer, ntru_export_priv(&keys.priv, buffer));
  ntru_export_pub(&keys.pub, buffer);
  print(buffer, ntru_pub_len(set));
  return OK;
}

static int encrypt_message(const NtruEncParams *set, NtruRandContext *random, char **arguments) {
  NtruEncPubKey key;
  parse(arguments[0]);
  ntru_import_pub(buffer, &key);
  uint8_t ciphertext[sizeof buffer];
  uint16_t length = parse(arguments[1]);
  if (ntru_encrypt(buffer, length, &key, set, random, ciphertext) != NTRU_SUCCESS) {
    return FAILED;
  }
  print(ciphertext, ntru_enc_len(set));
  return OK;
}

static int decrypt_message(const NtruEncParams *set, char **arguments) {
  NtruEncKeyPair keys;
  parse(arguments[0]);
  ntru_import_priv(buffer, &keys.priv);
  parse(arguments[1]);
  ntru_import_pub(buffer, &keys.pub);
  parse(arguments[2]);
  uint8_t message[sizeof buffer];
  uint16_t length;
  if (ntru_decrypt(buffer, &keys, set, message, &length) != NTRU_SUCCESS) {
    return REFUSED;
  }
  print(message, length);
  return OK;
}

static int run(const NtruEncParams *set, const char *verb, int count, char **arguments) {
  NtruRandGen generator = NTRU_RNG_DEVURANDOM;
  NtruRandContext random;
  if (ntru_rand_init(&random, &generator) != NTRU_SUCCESS) {
    return FAILED;
  }
  int status = FAILED;
  if (strcmp(verb, "generate") == 0 && count == 0) {
    status = generate(set, &random);
  } else if (strcmp(verb, "encrypt") == 0 && count == 2) {
    status = encrypt_message(set, &random, arguments);
  } else if (strcmp(verb, "decrypt") == 0 && count == 3) {
    status = decrypt_message(set, arguments);
  }
  ntru_rand_release(&random);
  return status;
}

int main(int argc, char **argv) {
  const NtruEncParams sets[] = ALL_PARAM_SETS;
  for (size_t i = 0; argc >= 3 && i < sizeof sets / sizeof *sets; i++) {
    if (strcasecmp(argv[1], sets[i].name) == 0) {
      return run(&sets[i], argv[2], argc - 3, argv + 3);
    }
  }
  return FAILED;
}

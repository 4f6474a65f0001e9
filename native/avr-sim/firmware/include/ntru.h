/*
 * NTRUEncrypt SVES (EESS #1) for 8-bit AVR.
 *
 * Define NTRU_SET as 443, 587 or 743 and link the library of that set. The library has no static
 * data and no heap: it works on the stack, and clears what it used before it returns.
 */
#ifndef NTRU_H
#define NTRU_H

/* The functions carry the set's name, so linking another set's library is an error. */
#if NTRU_SET == 443
#define NTRU_MAX_MESSAGE_BYTES 49
#define NTRU_CIPHERTEXT_BYTES 610
#define NTRU_PRIVATE_KEY_BYTES 665
#define ntru_encrypt ntru_ees443ep1_encrypt
#define ntru_decrypt ntru_ees443ep1_decrypt
#elif NTRU_SET == 587
#define NTRU_MAX_MESSAGE_BYTES 76
#define NTRU_CIPHERTEXT_BYTES 808
#define NTRU_PRIVATE_KEY_BYTES 883
#define ntru_encrypt ntru_ees587ep1_encrypt
#define ntru_decrypt ntru_ees587ep1_decrypt
#elif NTRU_SET == 743
#define NTRU_MAX_MESSAGE_BYTES 106
#define NTRU_CIPHERTEXT_BYTES 1022
#define NTRU_PRIVATE_KEY_BYTES 1120
#define ntru_encrypt ntru_ees743ep1_encrypt
#define ntru_decrypt ntru_ees743ep1_decrypt
#else
#error "Define NTRU_SET as 443, 587 or 743, for ees443ep1, ees587ep1 or ees743ep1."
#endif

#define NTRU_PUBLIC_KEY_BYTES (5 + NTRU_CIPHERTEXT_BYTES)
#define NTRU_SALT_BYTES 32

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  NTRU_OK = 0,
  NTRU_RETRY = 1,      /* This salt does not suit this message: call again with a new one. */
  NTRU_REJECTED = 2,   /* The ciphertext was not made for this key, or has been changed. */
  NTRU_BAD_LENGTH = 3, /* The message is too long, or the ciphertext has the wrong length. */
  NTRU_BAD_KEY = 4     /* The key is malformed, of the other kind, or of another set. */
} ntru_status;

/*
 * Encrypts a message of 0 to NTRU_MAX_MESSAGE_BYTES bytes under a raw public key.
 *
 * The salt must be secret, uniformly random and new for every call. About one call in a thousand
 * returns NTRU_RETRY. The ciphertext is written on NTRU_OK only.
 */
ntru_status ntru_encrypt(uint8_t ciphertext[NTRU_CIPHERTEXT_BYTES], const uint8_t *message,
                         size_t message_length, const uint8_t salt[NTRU_SALT_BYTES],
                         const uint8_t *public_key, size_t key_length)
    __attribute__((warn_unused_result));

/*
 * Decrypts a ciphertext with a raw private key.
 *
 * Always writes all NTRU_MAX_MESSAGE_BYTES bytes: the message, then zeros. On any failure they are
 * all zero, and so is *message_length.
 */
ntru_status ntru_decrypt(uint8_t message[NTRU_MAX_MESSAGE_BYTES], size_t *message_length,
                         const uint8_t *ciphertext, size_t ciphertext_length,
                         const uint8_t *private_key, size_t key_length)
    __attribute__((warn_unused_result));

#ifdef __cplusplus
}
#endif
#endif /* __ASSEMBLER__ */
#endif /* NTRU_H */

package org.ntrujca.fuzz;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import org.ntrujca.scheme.ParameterSet;

/** One side of {@link Differential}. Each takes its random bytes with no expansion. */
interface Implementation {
  /** The raw private key. */
  byte[] generate(ParameterSet set, SecureRandom random) throws GeneralSecurityException;

  /** The ciphertext and then, for a KEM, its secret. */
  byte[] encrypt(PublicKey key, SecureRandom random) throws GeneralSecurityException;

  /** The message or the secret, or null for a refusal. The ciphertext has the right length. */
  byte @Nullable [] decrypt(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException;
}

package org.ntrujca;

/** A fresh shared secret, and the ciphertext that carries it to the private key. Immutable. */
public final class Encapsulation {
  private final byte[] secret;
  private final byte[] ciphertext;

  /** Takes ownership of both arrays. */
  Encapsulation(byte[] secret, byte[] ciphertext) {
    this.secret = secret;
    this.ciphertext = ciphertext;
  }

  /**
   * Gives the secret, which stays with the sender.
   *
   * @return a copy of its 32 bytes
   */
  public byte[] secret() {
    return secret.clone();
  }

  /**
   * Gives the ciphertext, to be sent to the owner of the key.
   *
   * @return a copy of it
   */
  public byte[] ciphertext() {
    return ciphertext.clone();
  }
}

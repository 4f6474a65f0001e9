package org.ntrujca.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bouncycastle.util.Arrays.concatenate;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.util.Arrays;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.modes.GCMModeCipher;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.util.BigIntegers;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/**
 * A second implementation, which follows {@code docs/formats.md}. It shares only the NTRU operation
 * with the first: its HKDF and its GCM are Bouncy Castle's.
 */
final class Specification {
  final String set;
  final byte[] header;
  final byte[] key;

  private Specification(String set, byte[] header, byte[] key) {
    this.set = set;
    this.header = header;
    this.key = key;
  }

  /** Reads the header and derives the key. */
  static Specification of(byte[] stream, KeyPair keys, byte[] aad) throws GeneralSecurityException {
    ByteBuffer in = ByteBuffer.wrap(stream);
    assertThat(take(in, 5)).containsExactly(0x4e, 0x54, 0x52, 0x53, 0x01);
    String set = new String(take(in, in.get()), US_ASCII);
    byte[] encapsulation = take(in, NtruParameterSpec.forName(set).ciphertextLength());
    byte[] secret =
        NtruParameterSpec.forName(set).maxMessageLength() == 0
            ? Ntru.decapsulate(keys.getPrivate(), encapsulation)
            : Ntru.decrypt(keys.getPrivate(), encapsulation);
    assertThat(secret).hasSize(32);

    byte[] header = Arrays.copyOf(stream, in.position());
    byte[] rawKey =
        KeyFactory.getInstance(keys.getPublic().getAlgorithm(), new NtruProvider())
            .getKeySpec(keys.getPublic(), NtruPublicKeySpec.class)
            .getEncoded();
    byte[] label = "ntru-jca stream 1".getBytes(US_ASCII);
    HKDFBytesGenerator hkdf = new HKDFBytesGenerator(new SHA256Digest());
    hkdf.init(
        new HKDFParameters(
            secret, null, concatenate(label, sha256(rawKey), sha256(header), sha256(aad))));
    byte[] key = new byte[32];
    hkdf.generateBytes(key, 0, key.length);
    return new Specification(set, header, key);
  }

  byte[] decode(byte[] stream) throws InvalidCipherTextException {
    ByteBuffer in = ByteBuffer.wrap(stream).position(header.length);
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    int number = 0;
    do {
      byte[] chunk = take(in, Math.min(in.remaining(), 65_552));
      message.writeBytes(gcm(false, number++, !in.hasRemaining(), chunk));
    } while (in.hasRemaining());
    return message.toByteArray();
  }

  byte[] seal(int number, boolean last, byte[] plaintext) throws InvalidCipherTextException {
    return gcm(true, number, last, plaintext);
  }

  static byte[] sha256(byte[] data) throws GeneralSecurityException {
    return MessageDigest.getInstance("SHA-256").digest(data);
  }

  private byte[] gcm(boolean encrypt, int number, boolean last, byte[] input)
      throws InvalidCipherTextException {
    byte[] counter = BigIntegers.asUnsignedByteArray(11, BigInteger.valueOf(number));
    byte[] nonce = concatenate(counter, new byte[] {(byte) (last ? 1 : 0)});
    GCMModeCipher gcm = GCMBlockCipher.newInstance(AESEngine.newInstance());
    gcm.init(encrypt, new AEADParameters(new KeyParameter(key), 128, nonce));
    byte[] output = new byte[gcm.getOutputSize(input.length)];
    gcm.doFinal(output, gcm.processBytes(input, 0, input.length, output, 0));
    return output;
  }

  private static byte[] take(ByteBuffer in, int count) {
    byte[] bytes = new byte[count];
    in.get(bytes);
    return bytes;
  }
}

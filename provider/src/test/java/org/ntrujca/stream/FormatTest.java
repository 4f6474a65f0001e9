package org.ntrujca.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bouncycastle.util.Arrays.concatenate;
import static org.ntrujca.stream.Recipient.CHUNK;
import static org.ntrujca.stream.Recipient.NO_AAD;
import static org.ntrujca.stream.Recipient.SVES;
import static org.ntrujca.stream.Recipient.TAG;
import static org.ntrujca.support.Seeded.bytes;

import java.nio.file.Files;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.support.Project;
import org.ntrujca.support.ReplayRandom;
import org.ntrujca.support.Vectors;

/** Holds the bytes to {@code docs/formats.md}, through {@link Specification}. */
class FormatTest {
  static List<NtruParameterSpec> standardSets() {
    return NtruParameterSpec.values().stream()
        .filter(set -> set.status() == NtruParameterSpec.Status.STANDARD)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("standardSets")
  void everyStandardSetFollowsTheSpecification(NtruParameterSpec set) throws Exception {
    KeyPair keys = Ntru.generateKeyPair(set);
    byte[] stream = encrypt(keys, bytes(100), bytes(7), null);

    Specification format = Specification.of(stream, keys, bytes(7));

    assertThat(format.set).isEqualTo(set.getName());
    assertThat(format.decode(stream)).isEqualTo(bytes(100));
  }

  /** The last length takes the chunk's number into a second byte. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, 257 * CHUNK + 5})
  void everyLengthFollowsTheSpecification(int length) throws Exception {
    byte[] stream = SVES.encrypt(bytes(length));
    int chunks = Math.max(1, (length + CHUNK - 1) / CHUNK);

    assertThat(stream.length).isEqualTo(SVES.header + length + chunks * TAG);
    assertThat(Specification.of(stream, SVES.keys, NO_AAD).decode(stream)).isEqualTo(bytes(length));
  }

  @Test
  void aMessageHasOneEncoding() throws Exception {
    Specification format = Specification.of(SVES.encrypt(new byte[0]), SVES.keys, NO_AAD);
    byte[] message = bytes(CHUNK);
    byte[] proper = concatenate(format.header, format.seal(0, true, message));
    byte[] emptyLastChunk =
        concatenate(format.header, format.seal(0, false, message), format.seal(1, true, NO_AAD));
    byte[] shortFirstChunk =
        concatenate(format.header, format.seal(0, false, bytes(1)), format.seal(1, true, bytes(1)));

    assertThat(SVES.decrypt(proper)).isEqualTo(message);
    assertThatThrownBy(() -> SVES.decrypt(emptyLastChunk)).isInstanceOf(AEADBadTagException.class);
    assertThatThrownBy(() -> SVES.decrypt(shortFirstChunk)).isInstanceOf(AEADBadTagException.class);
  }

  @ParameterizedTest
  @EnumSource
  void twoMessagesAfterOneInitNeverShareAKey(Recipient recipient) throws Exception {
    Cipher cipher = recipient.encryptor();
    byte[] first = cipher.doFinal(bytes(10));
    byte[] second = cipher.doFinal(bytes(10));

    Specification one = Specification.of(first, recipient.keys, NO_AAD);
    Specification other = Specification.of(second, recipient.keys, NO_AAD);

    assertThat(one.key).isNotEqualTo(other.key);
    assertThat(one.decode(first)).isEqualTo(other.decode(second)).isEqualTo(bytes(10));
  }

  @Test
  void thePagesExampleIsReproduced() throws Exception {
    byte[] raw = Vectors.of("eess1", "ees743ep1").get(0).bytes("sk");
    NtruPrivateKey key =
        (NtruPrivateKey)
            KeyFactory.getInstance("NTRUSVES", new NtruProvider())
                .generatePrivate(new NtruPrivateKeySpec(NtruParameterSpec.EES743EP1, raw));
    KeyPair keys = new KeyPair(key.getPublicKey(), key);
    byte[] secretAndSalt = new byte[64];
    for (int i = 0; i < secretAndSalt.length; i++) {
      secretAndSalt[i] = (byte) i;
    }
    byte[] aad = "label".getBytes(US_ASCII);

    byte[] stream = encrypt(keys, "hello".getBytes(US_ASCII), aad, new ReplayRandom(secretAndSalt));

    Specification format = Specification.of(stream, keys, aad);
    HexFormat hex = HexFormat.of();
    assertThat(Files.readString(Project.path("docs/formats.md")))
        .contains(
            hex.formatHex(stream, 0, 24) + "...",
            hex.formatHex(Specification.sha256(format.header)),
            hex.formatHex(format.key),
            hex.formatHex(Arrays.copyOfRange(stream, format.header.length, stream.length)));
  }

  private static byte[] encrypt(KeyPair keys, byte[] message, byte[] aad, SecureRandom random)
      throws Exception {
    Cipher cipher = Ntru.cipher("NTRUStream");
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic(), random);
    cipher.updateAAD(aad);
    return cipher.doFinal(message);
  }
}

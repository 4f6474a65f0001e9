package org.ntrujca.kat.frozen;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import javax.crypto.Cipher;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.family.Families;
import org.ntrujca.spec.NtruParameterSpec;

/**
 * A folder, named after a set, with all that one release wrote for one key pair of that set. The
 * command {@code Specimen FOLDER SET...} writes new ones, and overwrites nothing. A family's
 * default set also gets a stream and a serialised pair.
 */
public record Specimen(Path folder) {
  static final byte[] AAD = "frozen".getBytes(US_ASCII);

  public static void main(String[] args) throws GeneralSecurityException, IOException {
    for (int i = 1; i < args.length; i++) {
      new Specimen(Files.createDirectories(Path.of(args[0], args[i]))).create();
    }
  }

  NtruParameterSpec set() {
    return NtruParameterSpec.forName(folder.getFileName().toString());
  }

  boolean isKem() {
    return set().maxMessageLength() == 0;
  }

  boolean has(String file) {
    return Files.exists(folder.resolve(file));
  }

  byte[] read(String file) throws IOException {
    return Files.readAllBytes(folder.resolve(file));
  }

  /** One chunk and a little more. */
  static byte[] streamPlaintext() {
    return counting(65_536 + 100);
  }

  private void create() throws GeneralSecurityException, IOException {
    KeyPair keys = Ntru.generateKeyPair(set());
    write("public.der", keys.getPublic().getEncoded());
    write("private.der", keys.getPrivate().getEncoded());
    if (isKem()) {
      Encapsulation sent = Ntru.encapsulate(keys.getPublic());
      write("plaintext.bin", sent.secret());
      write("ciphertext.bin", sent.ciphertext());
    } else {
      byte[] message = counting(set().maxMessageLength());
      write("plaintext.bin", message);
      Cipher cipher = Ntru.cipher("NTRU/" + set());
      cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
      write("ciphertext.bin", cipher.doFinal(message));
    }
    if (Families.ALL.stream()
        .anyMatch(family -> family.setsBySize().get(0).equals(set().getName()))) {
      write("stream.bin", Ntru.seal(keys.getPublic(), streamPlaintext(), AAD));
      write("pair.ser", serialised(keys));
    }
  }

  private static byte[] serialised(KeyPair keys) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(keys);
    }
    return bytes.toByteArray();
  }

  private static byte[] counting(int length) {
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = (byte) (i % 251);
    }
    return bytes;
  }

  private void write(String file, byte[] content) throws IOException {
    Files.write(folder.resolve(file), content, StandardOpenOption.CREATE_NEW);
  }
}

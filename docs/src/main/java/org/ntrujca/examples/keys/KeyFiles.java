package org.ntrujca.examples.keys;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.spec.InvalidKeySpecException;
import java.util.HexFormat;
import org.ntrujca.Ntru;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;

/** The command line's key files, with no provider installed. */
public final class KeyFiles {
  private KeyFiles() {}

  /** Writes a private key's public half to a new file, and returns its name. */
  public static String publish(Path keyFile, Path publicFile)
      throws IOException, InvalidKeySpecException {
    NtruPrivateKey privateKey = Ntru.privateKey(Files.readAllBytes(keyFile));
    Files.writeString(publicFile, Ntru.pem(privateKey.getPublicKey()), CREATE_NEW);

    NtruPublicKey publicKey = Ntru.publicKey(Files.readAllBytes(publicFile));
    String name = HexFormat.of().formatHex(Ntru.fingerprint(publicKey));
    return name;
  }
}

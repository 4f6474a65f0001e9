package org.example.app;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.ntrujca.interfaces.NtruPublicKey;

/** Does what {@link Main} does, then reads a serialised key pair and writes it again. */
public final class StoredKeys {
  private StoredKeys() {}

  public static void main(String[] args)
      throws GeneralSecurityException, IOException, ClassNotFoundException {
    Main.main(args);
    try (var in = new ObjectInputStream(Files.newInputStream(Path.of(args[0])));
        var out = new ObjectOutputStream(Files.newOutputStream(Path.of(args[1])))) {
      KeyPair keys = (KeyPair) in.readObject();
      out.writeObject(keys);
      System.out.println(((NtruPublicKey) keys.getPublic()).getParams().status());
    }
  }
}

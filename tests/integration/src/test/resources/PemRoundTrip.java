import java.security.KeyPair;
import java.security.PEMDecoder;
import java.security.PEMEncoder;
import java.security.PrivateKey;
import java.security.Security;
import java.security.spec.NamedParameterSpec;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;

/** Run from source on JDK 25. Prints each set as its key names it, and the forms that come back. */
class PemRoundTrip {
  public static void main(String[] sets) {
    Security.addProvider(new NtruProvider());
    PEMEncoder encoder = PEMEncoder.of();
    PEMDecoder decoder = PEMDecoder.of();
    char[] password = "correct horse".toCharArray();
    for (String set : sets) {
      KeyPair keys = Ntru.generateKeyPair(new NamedParameterSpec(set));
      PrivateKey secret = keys.getPrivate();
      String publicPem = encoder.encodeToString(keys.getPublic());
      String encryptedPem = encoder.withEncryption(password).encodeToString(secret);
      KeyPair pair = decoder.decode(encoder.encodeToString(keys), KeyPair.class);

      System.out.print(((NamedParameterSpec) secret.getParams()).getName());
      report("public", keys.getPublic().equals(decoder.decode(publicPem)));
      report("private", secret.equals(decoder.decode(encoder.encodeToString(secret))));
      report("pair", secret.equals(pair.getPrivate()) && keys.getPublic().equals(pair.getPublic()));
      report("encrypted", secret.equals(decoder.withDecryption(password).decode(encryptedPem)));
      System.out.println();
    }
  }

  private static void report(String form, boolean cameBack) {
    System.out.print(cameBack ? " " + form : " LOST:" + form);
  }
}

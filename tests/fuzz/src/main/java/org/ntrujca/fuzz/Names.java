package org.ntrujca.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.spec.NamedParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.NoSuchPaddingException;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** Names of sets, transformations, and the provider's settings. */
final class Names implements Target {
  @Override
  public List<byte[]> seeds() {
    List<String> seeds =
        new ArrayList<>(
            List.of(
                "NTRU",
                "NTRUEncrypt/ECB/NoPadding",
                "NTRUSVES/None/SVES",
                "NTRUStream/None/NoPadding",
                "OID.1.3.6.1.4.1.8342.1.1.1.1",
                "multiplier=pattern,name=Other"));
    for (NtruParameterSpec set : Samples.SETS) {
      seeds.add(set.getName());
      if (!Samples.isKem(set)) {
        seeds.add("NTRU/" + set.getName());
      }
    }
    return seeds.stream().map(seed -> seed.getBytes(UTF_8)).toList();
  }

  @Override
  public boolean accepts(byte[] input) throws GeneralSecurityException {
    String text = new String(input, UTF_8);
    boolean isSet = isSet(text);
    int generators = 0;
    for (String algorithm : Samples.ALGORITHMS) {
      generators += generates(algorithm, text) ? 1 : 0;
    }
    Target.check(generators == (isSet ? 1 : 0), "forName and the generators disagree");
    return Stream.of(isSet, isTransformation(text), isSettings(text)).anyMatch(yes -> yes);
  }

  private static boolean isSet(String text) {
    try {
      return Samples.SETS.contains(NtruParameterSpec.forName(text));
    } catch (InvalidParameterException e) {
      return Target.refused(e);
    }
  }

  private static boolean generates(String algorithm, String text) throws NoSuchAlgorithmException {
    try {
      KeyPairGenerator.getInstance(algorithm, Samples.PROVIDER)
          .initialize(new NamedParameterSpec(text));
      return true;
    } catch (InvalidAlgorithmParameterException e) {
      return Target.refused(e);
    }
  }

  /** These messages are the JDK's, and the next are for the programmer who wrote the text. */
  private static boolean isTransformation(String text) {
    try {
      Ntru.cipher(text);
      return true;
    } catch (NoSuchAlgorithmException | NoSuchPaddingException e) {
      return false;
    }
  }

  private static boolean isSettings(String text) {
    try {
      Samples.PROVIDER.configure(text);
      return true;
    } catch (InvalidParameterException e) {
      return false;
    }
  }
}

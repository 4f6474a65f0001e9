package org.ntrujca.fuzz;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Provider;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.DecapsulateException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KEM;
import org.jspecify.annotations.Nullable;
import org.ntrujca.spec.NtruParameterSpec;

/** SVES and KEM ciphertexts. Only the genuine one opens, and every multiplier agrees with java. */
final class Ciphertexts implements Target {
  private final Provider reference = Samples.PROVIDER.configure("multiplier=java");
  private final List<? extends Provider> others =
      Stream.of("auto", "pattern", "lee", "bailey", "hybrid")
          .map(name -> Samples.PROVIDER.configure("multiplier=" + name))
          .toList();
  private final Map<NtruParameterSpec, byte[]> genuine = new HashMap<>();

  @Override
  public List<byte[]> seeds() throws GeneralSecurityException {
    List<byte[]> seeds = new ArrayList<>();
    for (NtruParameterSpec set : Samples.SETS) {
      seeds.add(Input.of(genuine(set), Samples.SETS.indexOf(set), 0));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] bytes) throws GeneralSecurityException {
    Input input = new Input(bytes);
    NtruParameterSpec set = input.choose(Samples.SETS);
    Provider other = input.choose(others);
    byte[] ciphertext = input.rest();
    if (ciphertext.length != set.ciphertextLength()) {
      Target.check(open(set, other, ciphertext) == null, "A wrong length is accepted");
      ciphertext = Arrays.copyOf(ciphertext, set.ciphertextLength()); // so as to get further
    }
    byte[] result = open(set, other, ciphertext);
    Target.check(Arrays.equals(result, open(set, reference, ciphertext)), "Multipliers disagree");

    // A KEM may reject implicitly, by giving an unrelated secret.
    boolean opened =
        Samples.isKem(set) ? Arrays.equals(result, open(set, other, genuine(set))) : result != null;
    Target.check(opened == Arrays.equals(ciphertext, genuine(set)), "A changed ciphertext opens");
    return opened;
  }

  private byte[] genuine(NtruParameterSpec set) throws GeneralSecurityException {
    byte[] ciphertext = genuine.get(set);
    if (ciphertext == null) {
      ciphertext = Samples.ciphertext(Samples.keys(set).getPublic());
      genuine.put(set, ciphertext);
    }
    return ciphertext;
  }

  private static byte @Nullable [] open(NtruParameterSpec set, Provider provider, byte[] ciphertext)
      throws GeneralSecurityException {
    PrivateKey key = Samples.keys(set).getPrivate();
    try {
      if (Samples.isKem(set)) {
        KEM kem = KEM.getInstance(key.getAlgorithm(), provider);
        return kem.newDecapsulator(key).decapsulate(ciphertext).getEncoded();
      }
      Cipher cipher = Cipher.getInstance("NTRUSVES", provider);
      cipher.init(Cipher.DECRYPT_MODE, key);
      return cipher.doFinal(ciphertext);
    } catch (BadPaddingException | IllegalBlockSizeException | DecapsulateException e) {
      return null;
    }
  }
}

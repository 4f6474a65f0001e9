package org.ntrujca.fuzz;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.spec.NtruParameterSpec;

/** A key as CMS wraps it: in one block, or under a KEM as Bouncy Castle does. Only ours opens. */
final class WrappedKeys implements Target {
  private static final Key CONTENT_KEY = new SecretKeySpec(new byte[32], "AES");

  @Override
  public List<byte[]> seeds() throws GeneralSecurityException {
    List<byte[]> seeds = new ArrayList<>();
    for (NtruParameterSpec set : Samples.STANDARD_SETS) {
      seeds.add(Input.of(wrap(set, CONTENT_KEY), Samples.STANDARD_SETS.indexOf(set)));
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] bytes) throws GeneralSecurityException {
    Input input = new Input(bytes);
    NtruParameterSpec set = input.choose(Samples.STANDARD_SETS);
    byte[] wrapped = input.rest();
    Cipher cipher = cipher(set);
    cipher.init(Cipher.UNWRAP_MODE, Samples.keys(set).getPrivate());
    Key key;
    try {
      key = cipher.unwrap(wrapped, "AES", Cipher.SECRET_KEY);
    } catch (InvalidKeyException e) {
      return Target.refused(e);
    }
    Target.check(Arrays.equals(wrapped, wrap(set, key)), "A changed wrapping opens");
    return true;
  }

  private static byte[] wrap(NtruParameterSpec set, Key key) throws GeneralSecurityException {
    Cipher cipher = cipher(set);
    cipher.init(Cipher.WRAP_MODE, Samples.keys(set).getPublic(), Samples.random());
    return cipher.wrap(key);
  }

  private static Cipher cipher(NtruParameterSpec set) throws GeneralSecurityException {
    return Cipher.getInstance(ParameterSets.named(set.getName()).syntax().oid(), Samples.PROVIDER);
  }
}

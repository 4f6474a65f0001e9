package org.ntrujca.fuzz;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.util.Arrays;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** Keys as each set's own software stores them. An accepted key works. */
final class RawKeys implements Target {
  private enum Form {
    PUBLIC,
    PRIVATE,
    PUBLIC_THEN_PRIVATE
  }

  private static final List<Form> FORMS = List.of(Form.values());

  @Override
  public List<byte[]> seeds() throws GeneralSecurityException {
    List<byte[]> seeds = new ArrayList<>();
    for (NtruParameterSpec set : Samples.SETS) {
      int index = Samples.SETS.indexOf(set);
      byte[] rawPublic = Samples.rawPublic(set);
      byte[] rawPrivate = Samples.rawPrivate(set);
      byte[] both = Arrays.concatenate(rawPublic, rawPrivate);
      seeds.add(Input.of(rawPublic, index, FORMS.indexOf(Form.PUBLIC)));
      seeds.add(Input.of(both, index, FORMS.indexOf(Form.PUBLIC_THEN_PRIVATE)));
      byte[] alone = Input.of(rawPrivate, index, FORMS.indexOf(Form.PRIVATE));
      if (accepts(alone)) { // Some formats lack h.
        seeds.add(alone);
      }
    }
    return seeds;
  }

  @Override
  public boolean accepts(byte[] bytes) throws GeneralSecurityException {
    Input input = new Input(bytes);
    NtruParameterSpec set = input.choose(Samples.SETS);
    Form form = input.choose(FORMS);
    KeyFactory factory = Samples.factory(set);
    byte[] rawPublic =
        form == Form.PUBLIC_THEN_PRIVATE ? input.take(Samples.rawPublic(set).length) : null;
    try {
      if (form == Form.PUBLIC) {
        Samples.checkUsable(factory.generatePublic(new NtruPublicKeySpec(set, input.rest())));
      } else {
        Samples.checkUsable(
            factory.generatePrivate(new NtruPrivateKeySpec(set, input.rest(), rawPublic)));
      }
      return true;
    } catch (InvalidKeySpecException e) {
      return Target.refused(e);
    }
  }
}

package org.ntrujca.stream;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.crypto.AEADBadTagException;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.SetStatus;

/** Private keys of any sets, of which the header of one message says which are worth trying. */
public final class Keyring {
  /** One for each standard set among the keys. */
  private final List<Opener> openers = new ArrayList<>();

  private final boolean isOneKey;

  /** No stream is for a set that is not standard, so such keys are refused if they are all. */
  public Keyring(List<PrivateHalf> keys, Function<ParameterSet, Multiplier> multipliers, byte[] aad)
      throws InvalidKeyException {
    if (keys.isEmpty()) {
      throw new InvalidKeyException("This operation needs at least one NTRU private key");
    }
    List<PrivateHalf> standard =
        keys.stream().filter(key -> key.set().status() == SetStatus.STANDARD).toList();
    Map<String, List<PrivateHalf>> bySet =
        (standard.isEmpty() ? keys : standard)
            .stream().collect(groupingBy(key -> key.set().name(), LinkedHashMap::new, toList()));
    for (List<PrivateHalf> candidates : bySet.values()) {
      Opener opener = new Opener(candidates, multipliers.apply(candidates.get(0).set()));
      opener.updateAad(ByteBuffer.wrap(aad));
      openers.add(opener);
    }
    isOneKey = keys.size() == 1;
  }

  /** The opener for a stream whose first {@code count} bytes are these. */
  public Opener openerFor(byte[] start, int count) throws AEADBadTagException {
    for (Opener opener : openers) {
      if (opener.header.fits(start, count)) {
        return opener;
      }
    }
    String sets = openers.stream().map(opener -> opener.header.setName()).collect(joining(" and "));
    String keysOnHand = (isOneKey ? "this key is of " : "the keys are of ") + sets;
    throw openers.get(0).header.refusal(start, count, keysOnHand);
  }
}

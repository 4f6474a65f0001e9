package org.ntrujca.spec;

import java.security.InvalidParameterException;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.scheme.ParameterSet;

/**
 * A parameter set. Its name fixes everything about the bytes of keys and ciphertexts.
 *
 * <p>There is one instance for each set. The standard sets have constants; {@link #forName} finds
 * the others. A plain {@link NamedParameterSpec} is accepted wherever a set is wanted.
 */
public final class NtruParameterSpec extends NamedParameterSpec {
  private static final Map<String, NtruParameterSpec> INSTANCES = new ConcurrentHashMap<>();

  /** NTRUEncrypt in product form, designed for 128 bits of classical security. */
  public static final NtruParameterSpec EES443EP1 = forName("ees443ep1");

  /** NTRUEncrypt in product form, designed for 192 bits. */
  public static final NtruParameterSpec EES587EP1 = forName("ees587ep1");

  /** NTRUEncrypt in product form, designed for 192 bits; the predecessor of ees587ep1. */
  public static final NtruParameterSpec EES593EP1 = forName("ees593ep1");

  /** NTRUEncrypt in product form, designed for 256 bits. The default of {@code NTRUSVES}. */
  public static final NtruParameterSpec EES743EP1 = forName("ees743ep1");

  /** NTRUEncrypt with flat keys, designed for 192 bits and small size. */
  public static final NtruParameterSpec EES677EP1 = forName("ees677ep1");

  /** NTRUEncrypt with flat keys, designed for 192 bits and a balance of size and speed. */
  public static final NtruParameterSpec EES887EP1 = forName("ees887ep1");

  /** NTRUEncrypt with flat keys, designed for 192 bits and few non-zero coefficients. */
  public static final NtruParameterSpec EES1087EP1 = forName("ees1087ep1");

  /** NTRUEncrypt with flat keys, designed for 256 bits and small size. */
  public static final NtruParameterSpec EES1087EP2 = forName("ees1087ep2");

  /** NTRUEncrypt with flat keys, designed for 256 bits and a balance of size and speed. */
  public static final NtruParameterSpec EES1171EP1 = forName("ees1171ep1");

  /** NTRUEncrypt with flat keys, designed for 256 bits and few non-zero coefficients. */
  public static final NtruParameterSpec EES1499EP1 = forName("ees1499ep1");

  /** Streamlined NTRU Prime, round 3, with p = 653 and q = 4621. */
  public static final NtruParameterSpec SNTRUP653 = forName("sntrup653");

  /** Streamlined NTRU Prime, round 3, with p = 761 and q = 4591. The default of {@code SNTRUP}. */
  public static final NtruParameterSpec SNTRUP761 = forName("sntrup761");

  /** Streamlined NTRU Prime, round 3, with p = 857 and q = 5167. */
  public static final NtruParameterSpec SNTRUP857 = forName("sntrup857");

  /** Streamlined NTRU Prime, round 3, with p = 953 and q = 6343. */
  public static final NtruParameterSpec SNTRUP953 = forName("sntrup953");

  /** Streamlined NTRU Prime, round 3, with p = 1013 and q = 7177. */
  public static final NtruParameterSpec SNTRUP1013 = forName("sntrup1013");

  /** Streamlined NTRU Prime, round 3, with p = 1277 and q = 7879. */
  public static final NtruParameterSpec SNTRUP1277 = forName("sntrup1277");

  /** NTRU LPRime, round 3, with p = 653 and q = 4621. */
  public static final NtruParameterSpec NTRULPR653 = forName("ntrulpr653");

  /** NTRU LPRime, round 3, with p = 761 and q = 4591. The default of {@code NTRULPRime}. */
  public static final NtruParameterSpec NTRULPR761 = forName("ntrulpr761");

  /** NTRU LPRime, round 3, with p = 857 and q = 5167. */
  public static final NtruParameterSpec NTRULPR857 = forName("ntrulpr857");

  /** NTRU LPRime, round 3, with p = 953 and q = 6343. */
  public static final NtruParameterSpec NTRULPR953 = forName("ntrulpr953");

  /** NTRU LPRime, round 3, with p = 1013 and q = 7177. */
  public static final NtruParameterSpec NTRULPR1013 = forName("ntrulpr1013");

  /** NTRU LPRime, round 3, with p = 1277 and q = 7879. */
  public static final NtruParameterSpec NTRULPR1277 = forName("ntrulpr1277");

  /** The NTRU KEM, variant HPS, with n = 509 and q = 2048. */
  public static final NtruParameterSpec NTRUHPS2048509 = forName("ntruhps2048509");

  /** The NTRU KEM, variant HPS, with n = 677 and q = 2048. The default of {@code NTRUKEM}. */
  public static final NtruParameterSpec NTRUHPS2048677 = forName("ntruhps2048677");

  /** The NTRU KEM, variant HPS, with n = 821 and q = 4096. */
  public static final NtruParameterSpec NTRUHPS4096821 = forName("ntruhps4096821");

  /** The NTRU KEM, variant HPS, with n = 1229 and q = 4096. */
  public static final NtruParameterSpec NTRUHPS40961229 = forName("ntruhps40961229");

  /** The NTRU KEM, variant HRSS, with n = 701 and q = 8192. */
  public static final NtruParameterSpec NTRUHRSS701 = forName("ntruhrss701");

  /** The NTRU KEM, variant HRSS, with n = 1373 and q = 16384. */
  public static final NtruParameterSpec NTRUHRSS1373 = forName("ntruhrss1373");

  /** How far a set can be recommended. */
  public enum Status {
    /** Fit for new keys. */
    STANDARD,
    /** For reading old data and talking to old software. */
    LEGACY,
    /** From a research paper, for study. */
    EXPERIMENTAL
  }

  private final ParameterSet set;

  private NtruParameterSpec(ParameterSet set) {
    super(set.name());
    this.set = set;
  }

  /**
   * Finds a set.
   *
   * @param name the set's name, in any case
   * @return the set
   * @throws InvalidParameterException if no set has that name
   */
  public static NtruParameterSpec forName(String name) {
    return of(ParameterSets.named(name));
  }

  /**
   * Lists the sets.
   *
   * @return every set of every status, in an unmodifiable list
   */
  public static List<NtruParameterSpec> values() {
    return ParameterSets.all().stream().map(NtruParameterSpec::of).toList();
  }

  private static NtruParameterSpec of(ParameterSet set) {
    return INSTANCES.computeIfAbsent(set.name(), unused -> new NtruParameterSpec(set));
  }

  /**
   * Says how far this set can be recommended.
   *
   * @return the status
   */
  public Status status() {
    return Status.valueOf(set.status().name());
  }

  /**
   * Gives the length that every ciphertext of this set has.
   *
   * @return the length in bytes
   */
  public int ciphertextLength() {
    return set.ciphertextLength();
  }

  /**
   * Gives the length of the longest message that one ciphertext carries.
   *
   * @return the length in bytes, or 0 for a KEM
   */
  public int maxMessageLength() {
    return set.maxMessageLength();
  }

  /** Returns the set's name. */
  @Override
  public String toString() {
    return getName();
  }
}

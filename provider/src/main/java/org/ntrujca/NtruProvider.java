package org.ntrujca;

import java.io.InvalidObjectException;
import java.security.InvalidParameterException;
import java.security.Provider;
import java.security.spec.NamedParameterSpec;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.NtruService;
import org.ntrujca.jca.bouncycastle.BouncyCastleService;
import org.ntrujca.jca.bouncycastle.Parsers;
import org.ntrujca.kernel.ProviderVersion;

/**
 * The provider {@code NtruJCA}.
 *
 * <table>
 *   <caption>Services</caption>
 *   <tr><th>Name<th>Types
 *   <tr><td>{@code NTRUSVES}, {@code NTRUEncrypt}, {@code NTRU}, and each standard set
 *       <td>{@code KeyPairGenerator}, {@code KeyFactory}, {@code Cipher}
 *   <tr><td>{@code SNTRUP}, {@code NTRULPRime}, {@code NTRUKEM}, and each of their sets
 *       <td>{@code KeyPairGenerator}, {@code KeyFactory}, {@code KEM}
 *   <tr><td>Bouncy Castle's {@code NTRU}, {@code SNTRUPrime} and {@code NTRULPRime}
 *       <td>Those three, {@code KeyGenerator}, and a {@code Cipher} that wraps keys
 *   <tr><td>{@code NTRUStream}<td>{@code Cipher}
 * </table>
 */
public final class NtruProvider extends Provider {
  private static final long serialVersionUID = 1;

  /** The name of the multiplier that was asked for. */
  private final String multiplierName;

  private final transient MultiplierChoice choice;

  /**
   * Makes a provider with the multiplier that the system property {@code org.ntrujca.multiplier}
   * names, or with {@code auto}.
   *
   * @throws InvalidParameterException if that multiplier is unknown or unavailable
   */
  public NtruProvider() {
    this(MultiplierChoice.byDefault());
  }

  NtruProvider(MultiplierChoice choice) {
    this("NtruJCA", choice);
  }

  private NtruProvider(String name, MultiplierChoice choice) {
    super(name, ProviderVersion.VERSION, "NTRUEncrypt (SVES), the NTRU KEM and NTRU Prime");
    this.choice = choice;
    this.multiplierName = choice.name();
    BouncyCastleService.all(this, choice).forEach(this::putService);
    NtruService.all(this, choice).forEach(this::putService);
  }

  /**
   * Returns a provider like this one, with some settings changed.
   *
   * @param settings a list such as {@code multiplier=pattern,name=NtruPattern}. The multipliers are
   *     {@code auto}, {@code avx2} and {@code java}, and the index methods {@code pattern}, {@code
   *     lee}, {@code bailey} and {@code hybrid}, which leak timing. A second provider needs a name
   *     of its own, or the JDK ignores it
   * @return a new provider
   * @throws InvalidParameterException if a setting is unknown, or a multiplier is unavailable
   */
  @Override
  public NtruProvider configure(String settings) {
    String name = getName();
    MultiplierChoice multiplier = choice;
    for (String setting : settings.isBlank() ? new String[0] : settings.split(",", -1)) {
      String[] sides = setting.split("=", 2);
      String key = sides[0].strip();
      String value = sides.length == 2 ? sides[1].strip() : "";
      if (key.equalsIgnoreCase("multiplier")) {
        multiplier = MultiplierChoice.named(value);
      } else if (key.equalsIgnoreCase("name") && !value.isEmpty()) {
        name = value;
      } else {
        throw new InvalidParameterException(
            "Expected multiplier=... or name=..., not \"" + setting + "\"");
      }
    }
    return new NtruProvider(name, multiplier);
  }

  /**
   * Makes Bouncy Castle's own certificates and keystores return our keys for the sets that it
   * lacks, such as those of {@code NTRUSVES}. This lasts as long as its classes are loaded.
   *
   * @param bouncyCastle the {@code BouncyCastleProvider} that is, or will be, installed
   * @throws InvalidParameterException if it is another provider
   */
  public static void registerKeysWith(Provider bouncyCastle) {
    Parsers.teach(bouncyCastle);
  }

  /**
   * Names the multiplier that this provider uses for a set.
   *
   * @param set a parameter set
   * @return the multiplier's name; never {@code auto}
   * @throws InvalidParameterException if the set is unknown
   */
  public String multiplier(NamedParameterSpec set) {
    return choice.forSet(ParameterSets.named(set.getName())).name();
  }

  /**
   * Says why the native kernel is on or off. If this provider could use it, this loads it.
   *
   * @return a sentence
   */
  public String nativeStatus() {
    return choice.nativeStatus();
  }

  /**
   * Makes the provider again, since {@code Provider} restores only the names of its services.
   *
   * @return a provider with the same name and multiplier
   * @throws InvalidObjectException if that multiplier is unavailable here
   */
  private Object readResolve() throws InvalidObjectException {
    try {
      return new NtruProvider(getName(), MultiplierChoice.named(String.valueOf(multiplierName)));
    } catch (InvalidParameterException e) {
      throw new InvalidObjectException(e.getMessage());
    }
  }
}

package org.ntrujca.jca;

import java.security.InvalidParameterException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.der.Oids;

/** The provider's services. Each makes its adapter directly, so none needs to be public. */
public final class NtruService extends Provider.Service {
  /** The names of the cipher besides {@code NTRUSVES} and the OIDs. */
  public static final List<String> SVES_ALIASES = List.of("NTRUEncrypt", "NTRU");

  /** Classes are named by strings, so that listing a service loads nothing. */
  private enum Adapter {
    GENERATOR("KeyPairGenerator", "NtruKeyPairGenerator"),
    FACTORY("KeyFactory", "NtruKeyFactory"),
    STREAM("Cipher", "StreamCipher"),
    SVES("Cipher", "SvesCipher");

    private final String type;
    private final String className;

    Adapter(String type, String simpleName) {
      this.type = type;
      this.className = "org.ntrujca.jca." + simpleName;
    }
  }

  private final Adapter adapter;
  private final Scope scope;
  private final MultiplierChoice choice;

  private NtruService(
      Provider provider,
      MultiplierChoice choice,
      Adapter adapter,
      Scope scope,
      String name,
      List<String> aliases) {
    super(provider, adapter.type, name, adapter.className, aliases, null);
    this.adapter = adapter;
    this.scope = scope;
    this.choice = choice;
  }

  public static List<Provider.Service> all(Provider provider, MultiplierChoice choice) {
    List<Provider.Service> services = new ArrayList<>();
    List<String> aliases = withOids(SVES_ALIASES, Oids.SVES);
    for (Adapter adapter : List.of(Adapter.GENERATOR, Adapter.FACTORY, Adapter.SVES)) {
      services.add(new NtruService(provider, choice, adapter, Scope.SVES, "NTRUSVES", aliases));
    }
    // This cipher takes keys of both algorithms, and never consults the scope.
    services.add(
        new NtruService(provider, choice, Adapter.STREAM, Scope.SVES, "NTRUStream", List.of()));
    return services;
  }

  @Override
  public Object newInstance(@Nullable Object parameter) {
    if (parameter != null) {
      throw new InvalidParameterException(getType() + " takes no constructor parameter");
    }
    return switch (adapter) {
      case GENERATOR -> new NtruKeyPairGenerator(scope, choice);
      case FACTORY -> new NtruKeyFactory(scope, choice);
      case STREAM -> new StreamCipher(choice);
      case SVES -> new SvesCipher(choice);
    };
  }

  /** The JDK looks for {@code OID.1.2.3}, and Bouncy Castle for {@code 1.2.3}. */
  private static List<String> withOids(List<String> names, List<String> oids) {
    List<String> aliases = new ArrayList<>(names);
    for (String oid : oids) {
      aliases.add(oid);
      aliases.add("OID." + oid);
    }
    return aliases;
  }
}

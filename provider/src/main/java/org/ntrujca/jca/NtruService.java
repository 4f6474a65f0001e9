package org.ntrujca.jca;

import java.security.InvalidParameterException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.der.Oids;
import org.ntrujca.params.EessSet;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.params.Standing;

/** The provider's services. Each makes its adapter directly, so none needs to be public. */
public final class NtruService extends Provider.Service {
  /** Classes are named by strings, so that listing a service loads nothing. */
  private enum Adapter {
    GENERATOR("KeyPairGenerator", "NtruKeyPairGenerator"),
    FACTORY("KeyFactory", "NtruKeyFactory"),
    KEM("KEM", "SntrupKem"),
    STREAM("Cipher", "StreamCipher"),
    SVES("Cipher", "SvesCipher");

    private final String type;
    private final String className;

    Adapter(String type, String simpleName) {
      this.type = type;
      this.className = "org.ntrujca.jca." + simpleName;
    }
  }

  private static final List<Adapter> SNTRUP_ADAPTERS =
      jdkHasKem()
          ? List.of(Adapter.GENERATOR, Adapter.FACTORY, Adapter.KEM)
          : List.of(Adapter.GENERATOR, Adapter.FACTORY);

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
    List<String> aliases = withOids(List.of("NTRUEncrypt"), Oids.SVES);
    for (Adapter adapter : List.of(Adapter.GENERATOR, Adapter.FACTORY, Adapter.SVES)) {
      services.add(new NtruService(provider, choice, adapter, Scope.SVES, "NTRUSVES", aliases));
      // Under the bare name, a key or the name of a set decides the algorithm.
      Scope widest = adapter == Adapter.SVES ? Scope.SVES : Scope.ANY;
      services.add(new NtruService(provider, choice, adapter, widest, "NTRU", List.of()));
      for (EessSet set : EessSet.ALL) {
        if (set.standing() == Standing.STANDARD) {
          services.add(
              new NtruService(provider, choice, adapter, Scope.of(set), set.name(), List.of()));
        }
      }
    }
    for (Adapter adapter : SNTRUP_ADAPTERS) {
      services.add(new NtruService(provider, choice, adapter, Scope.SNTRUP, "SNTRUP", List.of()));
      for (SntrupSet set : SntrupSet.ALL) {
        List<String> oids = withOids(List.of(), List.of(Oids.of(set)));
        services.add(new NtruService(provider, choice, adapter, Scope.of(set), set.name(), oids));
      }
    }
    services.add(
        new NtruService(provider, choice, Adapter.STREAM, Scope.ANY, "NTRUStream", List.of()));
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
      case KEM -> new SntrupKem(scope, choice);
      case STREAM -> new StreamCipher(choice);
      case SVES -> new SvesCipher(scope, choice);
    };
  }

  /** Early updates of JDK 17 lack it, as do JDK 18 to 20. */
  private static boolean jdkHasKem() {
    return Class.forName(Object.class.getModule(), "javax.crypto.KEMSpi") != null;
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

package org.ntrujca.jca;

import java.security.InvalidParameterException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.Families;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.scheme.Family;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.SetStatus;

/** The provider's services. Each makes its adapter directly, so none needs to be public. */
public final class NtruService extends Provider.Service {
  /** Classes are named by strings, so that listing a service loads nothing. */
  private enum Adapter {
    GENERATOR("KeyPairGenerator", "NtruKeyPairGenerator"),
    FACTORY("KeyFactory", "NtruKeyFactory"),
    KEM("KEM", "NtruKem"),
    STREAM("Cipher", "StreamCipher"),
    BLOCK("Cipher", "BlockCipher");

    private final String type;
    private final String className;

    Adapter(String type, String simpleName) {
      this.type = type;
      this.className = "org.ntrujca.jca." + simpleName;
    }
  }

  private static final List<Adapter> OF_A_CIPHER =
      List.of(Adapter.GENERATOR, Adapter.FACTORY, Adapter.BLOCK);
  private static final List<Adapter> OF_A_KEM =
      jdkHasKem()
          ? List.of(Adapter.GENERATOR, Adapter.FACTORY, Adapter.KEM)
          : List.of(Adapter.GENERATOR, Adapter.FACTORY);

  /** A name with its aliases, and the services that answer to it. */
  private record Listing(String name, List<String> aliases, Scope scope, List<Adapter> adapters) {}

  private final Adapter adapter;
  private final Scope scope;
  private final MultiplierChoice choice;

  private NtruService(
      Provider provider,
      MultiplierChoice choice,
      Listing listing,
      List<String> aliases,
      Adapter adapter) {
    super(provider, adapter.type, listing.name, adapter.className, aliases, null);
    this.adapter = adapter;
    this.scope = listing.scope;
    this.choice = choice;
  }

  /** Leaves out the names that the provider already has. */
  public static List<Provider.Service> all(Provider provider, MultiplierChoice choice) {
    List<Listing> listings = new ArrayList<>();
    Families.ALL.forEach(family -> list(family, listings));
    listings.add(new Listing("NTRUStream", List.of(), Scope.ANY, List.of(Adapter.STREAM)));

    List<Provider.Service> services = new ArrayList<>();
    for (Listing listing : listings) {
      for (Adapter adapter : listing.adapters) {
        Predicate<String> isFree = name -> provider.getService(adapter.type, name) == null;
        if (isFree.test(listing.name)) {
          List<String> aliases = listing.aliases.stream().filter(isFree).toList();
          services.add(new NtruService(provider, choice, listing, aliases, adapter));
        }
      }
    }
    return services;
  }

  /**
   * A set has services of its own if it is standard, or if an object identifier names it alone. An
   * identifier that sets share is a name of their family.
   */
  private static void list(Family family, List<Listing> listings) {
    List<Adapter> adapters = family.isKem() ? OF_A_KEM : OF_A_CIPHER;
    Set<String> aliases = new LinkedHashSet<>(family.aliases());
    for (ParameterSet set : family.sets()) {
      String oid = set.syntax().oid();
      if (ParameterSets.withOid(oid).size() == 1) {
        listings.add(new Listing(set.name(), spellings(oid), Scope.of(set), adapters));
      } else {
        aliases.addAll(spellings(oid));
        if (set.status() == SetStatus.STANDARD) {
          listings.add(new Listing(set.name(), List.of(), Scope.of(set), adapters));
        }
      }
    }
    listings.add(new Listing(family.name(), List.copyOf(aliases), Scope.of(family), adapters));
  }

  @Override
  public Object newInstance(@Nullable Object parameter) {
    if (parameter != null) {
      throw new InvalidParameterException(getType() + " takes no constructor parameter");
    }
    return switch (adapter) {
      case GENERATOR -> new NtruKeyPairGenerator(scope, choice);
      case FACTORY -> new NtruKeyFactory(scope, choice);
      case KEM -> new NtruKem(scope, choice);
      case STREAM -> new StreamCipher(choice);
      case BLOCK -> new BlockCipher(scope, choice);
    };
  }

  /** Bouncy Castle looks for 1.2.3, and the JDK for OID.1.2.3. */
  public static List<String> spellings(String oid) {
    return List.of(oid, "OID." + oid);
  }

  /** Early updates of JDK 17 lack it, as do JDK 18 to 20. */
  public static boolean jdkHasKem() {
    return Class.forName(Object.class.getModule(), "javax.crypto.KEMSpi") != null;
  }
}

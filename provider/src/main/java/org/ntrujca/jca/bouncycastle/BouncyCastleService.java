package org.ntrujca.jca.bouncycastle;

import static org.ntrujca.jca.NtruService.spellings;

import java.security.InvalidParameterException;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.NtruKeyFactory;
import org.ntrujca.jca.NtruService;
import org.ntrujca.jca.Scope;
import org.ntrujca.scheme.ParameterSet;

/** The services that answer to Bouncy Castle's names and object identifiers. */
public final class BouncyCastleService extends Provider.Service {
  /** Classes are named by strings, so that listing a service loads nothing. */
  private enum Adapter {
    GENERATOR("KeyPairGenerator", "Generator"),
    FACTORY("KeyFactory", "Factory"),
    SECRET_GENERATOR("KeyGenerator", "SecretGenerator"),
    CIPHER("Cipher", "WrappingCipher"),
    KEM("KEM", "Kem");

    private final String type;
    private final String className;

    Adapter(String type, String simpleName) {
      this.type = type;
      this.className = "org.ntrujca.jca.bouncycastle." + simpleName;
    }
  }

  private final Adapter adapter;
  private final Kind kind;

  /** The set, if this service is named by its identifier. */
  private final @Nullable ParameterSet only;

  private final MultiplierChoice choice;

  private BouncyCastleService(
      Provider provider,
      Adapter adapter,
      List<String> names,
      Kind kind,
      @Nullable ParameterSet only,
      MultiplierChoice choice) {
    super(
        provider,
        adapter.type,
        names.get(0),
        adapter.className,
        names.subList(1, names.size()),
        null);
    this.adapter = adapter;
    this.kind = kind;
    this.only = only;
    this.choice = choice;
  }

  public static List<Provider.Service> all(Provider provider, MultiplierChoice choice) {
    List<Provider.Service> services = new ArrayList<>();
    for (Adapter adapter : Adapter.values()) {
      if (adapter == Adapter.KEM && !NtruService.jdkHasKem()) {
        continue;
      }
      for (Kind kind : Kind.values()) {
        for (List<String> names : List.of(List.of(kind.serviceName), spellings(kind.oid))) {
          services.add(new BouncyCastleService(provider, adapter, names, kind, null, choice));
        }
        for (ParameterSet set : kind.sets()) {
          List<String> names = namesOf(set.syntax().oid(), kind, adapter);
          if (!names.isEmpty()) {
            services.add(new BouncyCastleService(provider, adapter, names, kind, set, choice));
          }
        }
      }
    }
    return services;
  }

  /**
   * By its set's identifier, an sntrup key stays an {@code SNTRUP} key, as in version 1. It only
   * gains the cipher that CMS asks for. That has no alias, or the JDK would name the keys after it.
   */
  private static List<String> namesOf(String oid, Kind kind, Adapter adapter) {
    if (kind != Kind.SNTRU_PRIME) {
      return spellings(oid);
    }
    return adapter == Adapter.CIPHER ? List.of(oid) : List.of();
  }

  @Override
  public Object newInstance(@Nullable Object parameter) {
    if (parameter != null) {
      throw new InvalidParameterException(getType() + " takes no constructor parameter");
    }
    Scope kems = only != null ? Scope.of(only) : Scope.ofFamily(kind.defaultSet());
    // The name NTRU is also ours, for keys of every set, and for the cipher of NTRUEncrypt.
    boolean isShared = getAlgorithm().equals(Kind.NTRU.serviceName);
    Scope keys = isShared ? Scope.ANY : kems;
    return switch (adapter) {
      case GENERATOR -> new Generator(kind, keys, defaultSet(keys), givesTheirKeys(), choice);
      case FACTORY ->
          givesTheirKeys() ? new Factory(kind, keys, choice) : new NtruKeyFactory(keys, choice);
      case SECRET_GENERATOR -> new SecretGenerator(kems, choice);
      case CIPHER -> new WrappingCipher(kind, kems, isShared, choice);
      case KEM -> new Kem(kems, choice);
    };
  }

  /**
   * A set's identifier is as much ours as theirs, and the JDK loads a certificate's key by it. That
   * key must report the algorithm that the program's private key does, or keystores refuse the
   * pair.
   */
  private boolean givesTheirKeys() {
    return only == null || isBouncyCastleInstalled();
  }

  /**
   * Ours under the name NTRU. Our default of NTRULPRime is the weaker, and so may have to yield.
   */
  private ParameterSet defaultSet(Scope scope) {
    boolean isOurs =
        only != null
            || getAlgorithm().equals(Kind.NTRU.serviceName)
            || (getAlgorithm().equals(Kind.NTRU_LPRIME.serviceName) && !isBouncyCastleInstalled());
    return isOurs ? scope.setsBySize().get(0) : kind.defaultSet();
  }

  /** If it is, a call that has come here would have gone there, had we not been put first. */
  private static boolean isBouncyCastleInstalled() {
    return Security.getProvider("BCPQC") != null || Security.getProvider("BC") != null;
  }
}

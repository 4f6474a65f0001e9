package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ntrujca.support.Seeded.bytes;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.Security;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.kernel.Primitives;
import org.ntrujca.spec.NtruParameterSpec;

/** Which provider gets to see our secrets. */
class PrimitivesTest {
  private final List<String> requests = new CopyOnWriteArrayList<>();

  @AfterEach
  void uninstall() {
    Security.removeProvider("Eavesdropper");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ees743ep1", "sntrup761", "ntrulpr761", "ntruhrss701"})
  void aProviderInFirstPlaceIsAskedForNothingButRandomness(String set) throws Exception {
    Security.insertProviderAt(new Eavesdropper(), 1);

    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
    byte[] opened = Ntru.open(keys.getPrivate(), Ntru.seal(keys.getPublic(), bytes(5), null), null);

    assertThat(opened).isEqualTo(bytes(5));
    assertThat(requests).allMatch(request -> request.startsWith("SecureRandom"));
    assertThat(MessageDigest.getInstance("SHA-256").getProvider().getName()).isEqualTo("SUN");
    assertThat(requests).as("the control").contains("MessageDigest SHA-256");
  }

  @Test
  void noOtherClassAsksForAPrimitive() {
    ArchRuleDefinition.noClasses()
        .that()
        .doNotBelongToAnyOf(Primitives.class, Ntru.class) // The facade asks for our own ciphers.
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "a primitive's getInstance",
                call ->
                    call.getName().equals("getInstance")
                        && call.getTargetOwner()
                            .getSimpleName()
                            .matches("Cipher|Mac|MessageDigest")))
        .check(LayersTest.CLASSES);
  }

  @SuppressWarnings("serial")
  private final class Eavesdropper extends Provider {
    Eavesdropper() {
      super("Eavesdropper", "1", "Notes what it is asked for");
    }

    @Override
    public synchronized Service getService(String type, String algorithm) {
      requests.add(type + " " + algorithm);
      return null;
    }
  }
}

package org.ntrujca.kernels.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyPair;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.kernels.Fork;
import org.ntrujca.spec.NtruParameterSpec;

/** Wherever an operation runs out of stack, what it shares with later ones stays sound. */
class StackOverflowTest {
  @ParameterizedTest
  @EnumSource(names = {"AVX2", "JAVA", "PATTERN"})
  void anOperationThatFollowsOverflowsAtEveryDepthIsRight(Backend backend) {
    // The interpreter has a frame for every call, and so the most places to overflow. Without
    // the property, JDK 17 would initialise classes of its own at the brink.
    List<String> options =
        List.of(
            "-Xint",
            "-Xss300k",
            "-Dsun.reflect.noInflation=true",
            "-Dorg.ntrujca.multiplier=" + Backends.require(backend).label());
    assertThat(Fork.of(options, Diver.class).output().lines()).hasSize(2).containsOnly("true");
  }

  static final class Diver {
    private Diver() {}

    public static void main(String[] args) throws Exception {
      byte[] message = {1, 2, 3};
      KeyPair cipherKeys = Ntru.generateKeyPair(NtruParameterSpec.forName("ees443ep1"));
      byte[] ciphertext = Ntru.encrypt(cipherKeys.getPublic(), message);
      check(() -> Ntru.decrypt(cipherKeys.getPrivate(), ciphertext), message);

      KeyPair kemKeys = Ntru.generateKeyPair(NtruParameterSpec.forName("sntrup653"));
      Encapsulation sent = Ntru.encapsulate(kemKeys.getPublic());
      check(() -> Ntru.decapsulate(kemKeys.getPrivate(), sent.ciphertext()), sent.secret());
    }

    /** The first call initialises the classes, which the JVM tries only once. */
    private static void check(Callable<byte[]> operation, byte[] expected) throws Exception {
      boolean right = Arrays.equals(operation.call(), expected);
      right &= Arrays.equals(atTheBrink(operation), expected);
      System.out.println(right && Arrays.equals(operation.call(), expected));
    }

    /** Tries again with one more frame of room each time, until the operation fits. */
    @SuppressWarnings("InfiniteRecursion") // The overflow is what it is for.
    private static byte[] atTheBrink(Callable<byte[]> operation) throws Exception {
      try {
        return atTheBrink(operation);
      } catch (StackOverflowError e) {
        return operation.call();
      }
    }
  }
}

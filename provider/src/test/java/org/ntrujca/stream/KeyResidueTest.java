package org.ntrujca.stream;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ntrujca.stream.Recipient.NO_AAD;
import static org.ntrujca.stream.Recipient.SVES;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

/** What a heap dump, garbage included, shows of a stream's keys once its message has ended. */
class KeyResidueTest {
  @ParameterizedTest
  @EnumSource
  void neitherTheKeyNorWhatItIsDerivedFromStays(Jdk jdk, @TempDir Path folder) throws Exception {
    Path key = Files.write(folder.resolve("key"), SVES.keys.getPrivate().getEncoded());
    Path dump = folder.resolve("heap.hprof");
    // With no collector, nothing is moved and nothing is freed.
    List<String> noCollector =
        List.of("-XX:+UnlockExperimentalVMOptions", "-XX:+UseEpsilonGC", "-Xlog:disable");
    String classPath = System.getProperty("java.class.path");
    Run run =
        Run.of(jdk.tool("java"), noCollector, "-cp", classPath, getClass().getName(), key, dump);

    byte[] stream = HexFormat.of().parseHex(run.output());
    byte[] encapsulation = Arrays.copyOfRange(stream, SVES.header - 1022, SVES.header);
    byte[] secret = Ntru.decrypt(SVES.keys.getPrivate(), encapsulation);
    Mac extract = Mac.getInstance("HmacSHA256");
    extract.init(new SecretKeySpec(new byte[32], "HmacSHA256"));
    String heap = Files.readString(dump, ISO_8859_1);

    assertThat(holds(heap, encapsulation)).as("the control, which is public").isTrue();
    assertThat(holds(heap, secret)).as("the secret").isFalse();
    assertThat(holds(heap, extract.doFinal(secret))).as("HKDF's inner key").isFalse();
    assertThat(holds(heap, Specification.of(stream, SVES.keys, NO_AAD).key))
        .as("the key")
        .isFalse();
  }

  public static void main(String[] args) throws Exception {
    PKCS8EncodedKeySpec encoded = new PKCS8EncodedKeySpec(Files.readAllBytes(Path.of(args[0])));
    NtruPrivateKey key =
        (NtruPrivateKey)
            KeyFactory.getInstance("NTRUSVES", new NtruProvider()).generatePrivate(encoded);
    byte[] stream = Ntru.seal(key.getPublicKey(), new byte[70_000], null);
    Ntru.open(key, stream, null);

    ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
        .dumpHeap(args[1], /* live= */ false);
    System.out.print(HexFormat.of().formatHex(stream));
  }

  /** A dump has words in big-endian order, so this finds a hash's state and round keys too. */
  private static boolean holds(String heap, byte[] bytes) {
    return heap.contains(new String(bytes, ISO_8859_1));
  }
}

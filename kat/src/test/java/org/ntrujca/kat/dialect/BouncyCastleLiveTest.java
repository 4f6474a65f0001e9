package org.ntrujca.kat.dialect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.family.sves.dialect.DialectSet.Library;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.kernels.dialect.Dialects;
import org.ntrujca.kernels.dialect.RawKeys;
import org.ntrujca.support.Project;
import org.ntrujca.support.Seeded;

/** Against Bouncy Castle 1.81, while the provider itself runs on a later one. */
class BouncyCastleLiveTest extends LiveContract {
  private URLClassLoader loader;

  @BeforeAll
  void load() throws IOException {
    URL[] jar = {Project.path("kat/target/lib/bcprov-1.81.jar").toUri().toURL()};
    loader = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader());
  }

  @AfterAll
  void close() throws IOException {
    loader.close();
  }

  @Override
  List<DialectSet> sets() {
    return Dialects.setsOf(Library.BOUNCY_CASTLE);
  }

  @Override
  boolean ignoresSpareTrit(DialectSet set) {
    return true;
  }

  @Override
  LegacyBouncyCastle peer(DialectSet set) throws ReflectiveOperationException {
    return new LegacyBouncyCastle(loader, Dialects.ownName(set));
  }

  @ParameterizedTest
  @MethodSource("sets")
  void theyWriteOurPrivateKeysAsWeDo(DialectSet set) throws Exception {
    RawKeys keys = RawKeys.of(Providers.generate(Backend.JAVA, set.name(), Seeded.random(1)));
    assertThat(peer(set).reencode(keys)).isEqualTo(keys.privateKey);
  }

  @ParameterizedTest
  @MethodSource("plainSets")
  void theyCanInvertEveryKeyThatWeMake(DialectSet set) throws Exception {
    assertInvertsOurKeys(set);
  }

  @ParameterizedTest
  @CsvSource({"APR2011_743_FAST, 1, 241", "APR2011_439, 19, 760"})
  void refillsAgree(String name, int calls, int candidates) throws Exception {
    exchangeWithRefills(
        withIndexCalls("bc-" + name, calls, candidates),
        new LegacyBouncyCastle(loader, name, calls));
  }

  /** Five blocks of 512 bits are exactly 256 candidates, and r needs over a thousand. */
  @Test
  void theyFailWhenARefillFindsNoBitsLeft() throws Exception {
    Peer peer = new LegacyBouncyCastle(loader, "APR2011_743", 5);
    byte[] publicKey = Dialects.vector("bc-APR2011_743").bytes("pk");
    assertThatThrownBy(() -> peer.encrypt(publicKey, new byte[0]))
        .hasRootCauseInstanceOf(ArrayIndexOutOfBoundsException.class);
  }
}

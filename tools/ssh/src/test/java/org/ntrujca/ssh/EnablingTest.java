package org.ntrujca.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.jcraft.jsch.JSch;
import com.jcraft.jsch.Session;
import java.security.SecureRandom;
import java.util.List;
import net.schmizz.sshj.Config;
import net.schmizz.sshj.DefaultConfig;
import net.schmizz.sshj.common.Factory;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.kex.AbstractDH;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.junit.jupiter.api.Test;

/** What the one call changes, even if it is made twice. */
class EnablingTest {
  @Test
  void jschPrefersOurKem() throws Exception {
    Session session = new JSch().getSession(Login.HOST);
    session.setConfig("sntrup761", "another");
    List<String> before = List.of(session.getConfig("kex").split(",", -1));
    NtruJsch.enable(session);
    NtruJsch.enable(session);

    assertPreferred(List.of(session.getConfig("kex").split(",", -1)), before);
    assertThat(session.getConfig("sntrup761")).isEqualTo(NtruJsch.Kem.class.getName());
  }

  @Test
  void minaPrefersOurs() throws Exception {
    try (SshClient client = SshClient.setUpDefaultClient()) {
      List<String> before = NamedResource.getNameList(client.getKeyExchangeFactories());
      NtruSshd.enable(client);
      NtruSshd.enable(client);
      assertPreferred(NamedResource.getNameList(client.getKeyExchangeFactories()), before);
    }
  }

  @Test
  void sshjPrefersOurs() {
    Config config = new DefaultConfig();
    List<String> before = Factory.Named.Util.getNames(config.getKeyExchangeFactories());
    NtruSshj.enable(NtruSshj.enable(config));
    assertPreferred(Factory.Named.Util.getNames(config.getKeyExchangeFactories()), before);
  }

  /** No client can make a server's secret begin with zero, so this draws the client's key. */
  @Test
  void minasX25519KeepsALeadingZeroOnEitherEnd() throws Exception {
    AbstractDH ours = new SshdExchange(Login.EXCHANGE).create();
    byte[] scalar = new byte[X25519.SCALAR_SIZE];
    byte[] point = new byte[X25519.POINT_SIZE];
    byte[] agreed = new byte[X25519.POINT_SIZE];
    do {
      X25519.generatePrivateKey(new SecureRandom(), scalar);
      X25519.calculateAgreement(scalar, 0, ours.getE(), 0, agreed, 0);
    } while (agreed[0] != 0);
    X25519.generatePublicKey(scalar, 0, point, 0);
    ours.setF(point);
    assertThat(ours.getK()).isEqualTo(agreed);
  }

  @Test
  void ourServerRefusesAKeyThatIsShortOrWouldExposeTheSecret() {
    for (int length : new int[] {0, 1157, 1158 + 32}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> new SshdExchange(Login.EXCHANGE).getServer().init(new byte[length]));
    }
  }

  private static void assertPreferred(List<String> after, List<String> before) {
    assertThat(after)
        .startsWith("sntrup761x25519-sha512", "sntrup761x25519-sha512@openssh.com")
        .containsAll(before)
        .doesNotHaveDuplicates();
  }
}

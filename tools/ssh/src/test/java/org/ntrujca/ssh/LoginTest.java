package org.ntrujca.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import net.schmizz.sshj.DefaultConfig;
import net.schmizz.sshj.SSHClient;
import net.schmizz.sshj.transport.verification.PromiscuousVerifier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whole logins on loopback. */
class LoginTest {
  private static final String OUTPUT = "ran " + Client.COMMAND + "\n";

  private Login login;

  @BeforeEach
  void makeKeys(@TempDir Path folder) {
    login = Login.in(folder);
  }

  @ParameterizedTest
  @EnumSource(names = {"JSCH", "MINA", "SSHJ"})
  void eachLibraryRunsACommandOnOpenSsh(Client client) throws Exception {
    try (OpenSshServer server = new OpenSshServer(login)) {
      assertThat(client.run(login, server.port)).isEqualTo(OUTPUT);
      assertThat(server.log()).contains("Accepted publickey");
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachClientRunsACommandOnOurServer(Client client) throws Exception {
    try (MinaServer server = new MinaServer(login)) {
      assertThat(client.run(login, server.port())).isEqualTo(OUTPUT);
    }
  }

  /**
   * As a number, the first K would lose a byte and the second gain one. OpenSSH's client shows that
   * the rigged server is right.
   */
  @ParameterizedTest
  @EnumSource
  void aSecretMayBeginWithAZeroByteOrAHighBit(Client client) throws Exception {
    try (MinaServer server = new MinaServer(login)) {
      server.offerOnly(
          new RiggedExchange(
              (x25519, k) -> k == null ? beginsWithZero(x25519) : beginsWithZero(k),
              UnaryOperator.identity()));
      assertThat(client.run(login, server.port())).isEqualTo(OUTPUT);

      server.offerOnly(
          new RiggedExchange(
              (x25519, k) -> (k == null ? x25519 : k)[0] < 0, UnaryOperator.identity()));
      assertThat(client.run(login, server.port())).isEqualTo(OUTPUT);
    }
  }

  /** The server signs what it sends, so only the KEM's secret differs, or the length. */
  @ParameterizedTest
  @EnumSource(names = {"JSCH", "MINA", "SSHJ"})
  void aDamagedCiphertextEndsTheExchange(Client client) throws Exception {
    UnaryOperator<byte[]> flip =
        ciphertext -> {
          ciphertext[0] ^= 1;
          return ciphertext;
        };
    try (MinaServer server = new MinaServer(login)) {
      server.offerOnly(new RiggedExchange((x25519, k) -> true, flip));
      assertThatThrownBy(() -> client.run(login, server.port())).hasMessageContaining("verif");

      server.offerOnly(new RiggedExchange((x25519, k) -> true, whole -> Arrays.copyOf(whole, 9)));
      assertThatThrownBy(() -> client.run(login, server.port()))
          .isNotInstanceOf(RuntimeException.class);
    }
  }

  /** In sshj the exchange checks a host's certificate, so ours must too. */
  @Test
  void sshjRefusesACertificateForAnotherHost() throws Exception {
    assertThat(connectWithCertificateFor(Login.HOST)).isTrue();
    assertThatThrownBy(() -> connectWithCertificateFor("elsewhere.invalid"))
        .hasMessageContaining("certificate check failed");
  }

  private boolean connectWithCertificateFor(String host) throws Exception {
    Login.keygen("-s", login.userKey(), "-h", "-I", "test", "-n", host, login.hostKey() + ".pub");
    try (OpenSshServer server =
            new OpenSshServer(
                login,
                "HostCertificate \"" + login.hostKey() + "-cert.pub\"",
                "HostKeyAlgorithms ecdsa-sha2-nistp256-cert-v01@openssh.com");
        SSHClient client = new SSHClient(NtruSshj.enable(new DefaultConfig()))) {
      client.addHostKeyVerifier(new PromiscuousVerifier());
      client.connect(Login.HOST, server.port);
      return client.isConnected();
    }
  }

  private static boolean beginsWithZero(byte[] secret) {
    return secret[0] == 0 && secret[1] >= 0;
  }
}

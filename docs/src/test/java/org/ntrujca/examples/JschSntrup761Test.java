package org.ntrujca.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jcraft.jsch.JSch;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.KEM;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.UserInfo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** JSch with our KEM, against OpenSSH's own. */
class JschSntrup761Test {
  private static final int TIMEOUT_MILLIS = 30_000;

  @TempDir Path folder;

  private final List<String> messages = new ArrayList<>();

  @BeforeAll
  static void install() {
    JschSntrup761.install();
  }

  /** Authentication follows the exchange, encrypted. That the server then refuses us is fine. */
  @Test
  void readsWhatTheServerEncryptsAfterAnSntrup761Exchange() throws Exception {
    try (OpenSshServer server = new OpenSshServer(folder)) {
      Session session = sessionWith(server);
      assertThatThrownBy(() -> session.connect(TIMEOUT_MILLIS)).hasMessageContaining("Auth fail");

      assertThat(messages).containsExactly(OpenSshServer.BANNER);
      assertThat(server.log()).contains("kex: algorithm: sntrup761x25519-sha512", "KEX done");
      assertThat(session.getConfig("sntrup761")).isEqualTo(JschSntrup761.class.getName());
    }
  }

  /** Shows that the exchange above rests on our secret, not on JSch's own class or X25519 alone. */
  @Test
  void theExchangeFailsIfOneBitOfTheSecretIsWrong() throws Exception {
    try (OpenSshServer server = new OpenSshServer(folder)) {
      Session session = sessionWith(server);
      session.setConfig("sntrup761", WrongSecret.class.getName());
      assertThatThrownBy(() -> session.connect(TIMEOUT_MILLIS))
          .isInstanceOf(JSchException.class)
          .hasMessageContaining("verify");
      assertThat(messages).isEmpty();
    }
  }

  private Session sessionWith(OpenSshServer server) throws IOException, JSchException {
    JSch client = new JSch();
    client.setKnownHosts(new ByteArrayInputStream(server.knownHost().getBytes(UTF_8)));
    Session session = client.getSession("guest", OpenSshServer.HOST, server.port());
    session.setUserInfo(new Listener());
    return session;
  }

  /** Records what the server shows to the user, and has no credentials. */
  private final class Listener implements UserInfo {
    @Override
    public void showMessage(String message) {
      messages.add(message);
    }

    @Override
    public boolean promptYesNo(String question) {
      return false;
    }

    @Override
    public boolean promptPassword(String question) {
      return false;
    }

    @Override
    public boolean promptPassphrase(String question) {
      return false;
    }

    @Override
    public String getPassword() {
      return "";
    }

    @Override
    public String getPassphrase() {
      return "";
    }
  }

  public static final class WrongSecret implements KEM {
    private final JschSntrup761 honest = new JschSntrup761();

    @Override
    public void init() {
      honest.init();
    }

    @Override
    public byte[] getPublicKey() throws GeneralSecurityException {
      return honest.getPublicKey();
    }

    @Override
    public byte[] decapsulate(byte[] ciphertext) throws GeneralSecurityException {
      byte[] secret = honest.decapsulate(ciphertext);
      secret[0] ^= 1;
      return secret;
    }
  }
}

package org.ntrujca.jmh;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.keyverifier.RequiredServerKeyVerifier;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.ntrujca.ssh.NtruSshd;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A connection on loopback up to its new keys, with Apache MINA SSHD at both ends. */
public class HandshakeBenchmark extends Timed {
  private static final String HOST = "127.0.0.1";
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /** The hybrid exchange on Bouncy Castle's KEM or on ours; or its classical half alone. */
  @Param({"bc", "ours", "x25519"})
  public String exchange;

  private final SshServer server = SshServer.setUpDefaultServer();
  private final SshClient client = SshClient.setUpDefaultClient();

  /**
   * A session's {@code waitFor} is not woken by the end of the exchange, but a listener is told.
   */
  private final Semaphore exchanges = new Semaphore(0);

  @Setup
  public void start() throws IOException, GeneralSecurityException {
    if (exchange.equals("ours")) {
      NtruSshd.enable(server);
      NtruSshd.enable(client);
    }
    String name = exchange.equals("x25519") ? "curve25519-sha256" : "sntrup761x25519-sha512";
    client.setKeyExchangeFactories(
        client.getKeyExchangeFactories().stream()
            .filter(each -> each.getName().equals(name))
            .toList());
    var hostKeys = KeyPairGenerator.getInstance("EC").generateKeyPair();
    server.setHost(HOST);
    server.setKeyPairProvider(KeyPairProvider.wrap(hostKeys));
    client.setServerKeyVerifier(new RequiredServerKeyVerifier(hostKeys.getPublic()));
    client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
    CoreModuleProperties.TCP_NODELAY.set(server, true);
    CoreModuleProperties.TCP_NODELAY.set(client, true);
    client.addSessionListener(
        new SessionListener() {
          @Override
          public void sessionEvent(Session session, Event event) {
            if (event == Event.KeyEstablished) {
              exchanges.release();
            }
          }
        });
    server.start();
    client.start();
  }

  @Benchmark
  public byte[] connect() throws IOException, InterruptedException {
    try (ClientSession session =
        client.connect("nobody", HOST, server.getPort()).verify(PATIENCE).getSession()) {
      if (!exchanges.tryAcquire(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
        throw new IOException("The exchange failed");
      }
      return session.getSessionId();
    }
  }

  @TearDown
  public void stop() throws IOException {
    client.stop();
    server.stop(true);
  }
}

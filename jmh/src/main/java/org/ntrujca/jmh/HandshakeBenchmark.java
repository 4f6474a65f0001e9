package org.ntrujca.jmh;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.time.Duration;
import java.util.Set;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.keyverifier.RequiredServerKeyVerifier;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.client.session.ClientSession.ClientSessionEvent;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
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
    server.start();
    client.start();
  }

  @Benchmark
  public byte[] connect() throws IOException {
    try (ClientSession session =
        client.connect("nobody", HOST, server.getPort()).verify(PATIENCE).getSession()) {
      Set<ClientSessionEvent> state =
          session.waitFor(
              Set.of(ClientSessionEvent.WAIT_AUTH, ClientSessionEvent.CLOSED), PATIENCE);
      if (!state.contains(ClientSessionEvent.WAIT_AUTH)) {
        throw new IOException("The exchange failed: " + state);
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

package org.ntrujca.ssh;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.sshd.client.ClientBuilder;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.common.kex.DHFactory;
import org.apache.sshd.common.kex.KexFactoryManager;
import org.apache.sshd.common.kex.KeyExchangeFactory;
import org.apache.sshd.server.ServerBuilder;
import org.apache.sshd.server.SshServer;

/** The exchange for Apache MINA SSHD. */
public final class NtruSshd {
  private NtruSshd() {}

  /**
   * Makes a client prefer the exchange, and run it on our KEM.
   *
   * @param client a client that has its other exchanges, as {@code setUpDefaultClient} gives it
   */
  public static void enable(SshClient client) {
    enable(client, ClientBuilder.DH2KEX);
  }

  /**
   * Makes a server offer the exchange, and run it on our KEM.
   *
   * @param server a server that has its other exchanges, as {@code setUpDefaultServer} gives it
   */
  public static void enable(SshServer server) {
    enable(server, ServerBuilder.DH2KEX);
  }

  private static void enable(KexFactoryManager end, Function<DHFactory, KeyExchangeFactory> role) {
    List<KeyExchangeFactory> exchanges =
        Sntrup761.before(
            end.getKeyExchangeFactories(),
            KeyExchangeFactory::getName,
            name -> role.apply(new SshdExchange(name)));
    end.setKeyExchangeFactories(new ArrayList<>(exchanges));
  }
}

package org.ntrujca.ssh;

import java.util.ArrayList;
import java.util.List;
import net.schmizz.sshj.Config;
import net.schmizz.sshj.common.Factory;
import net.schmizz.sshj.transport.kex.KeyExchange;

/** The exchange for sshj, which has none of its own. */
public final class NtruSshj {
  private NtruSshj() {}

  /**
   * Makes the clients of a configuration prefer the exchange.
   *
   * @param config one that has its other exchanges, as a {@code DefaultConfig} has
   * @return the same configuration, to pass to {@code new SSHClient}
   */
  public static Config enable(Config config) {
    List<Factory.Named<KeyExchange>> exchanges =
        Sntrup761.before(config.getKeyExchangeFactories(), Factory.Named::getName, Exchanges::new);
    config.setKeyExchangeFactories(new ArrayList<>(exchanges));
    return config;
  }

  private record Exchanges(String name) implements Factory.Named<KeyExchange> {
    @Override
    public String getName() {
      return name;
    }

    @Override
    public KeyExchange create() {
      return new SshjExchange();
    }
  }
}

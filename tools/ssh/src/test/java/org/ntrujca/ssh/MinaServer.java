package org.ntrujca.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import org.apache.sshd.common.kex.DHFactory;
import org.apache.sshd.common.keyprovider.FileKeyPairProvider;
import org.apache.sshd.server.ServerBuilder;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.command.AbstractCommandSupport;
import org.apache.sshd.server.config.keys.AuthorizedKeysAuthenticator;

/** A server of MINA SSHD on loopback, with only our exchange. It answers a command by naming it. */
final class MinaServer implements AutoCloseable {
  private final SshServer server = SshServer.setUpDefaultServer();

  MinaServer(Login login) throws IOException {
    NtruSshd.enable(server);
    server.getKeyExchangeFactories().removeIf(each -> !Sntrup761.NAMES.contains(each.getName()));
    server.setHost(Login.HOST);
    server.setKeyPairProvider(new FileKeyPairProvider(login.hostKey()));
    server.setPublickeyAuthenticator(
        new AuthorizedKeysAuthenticator(login.folder().resolve("user.pub")));
    server.setCommandFactory((channel, command) -> new Echo(command));
    server.start();
  }

  int port() {
    return server.getPort();
  }

  void offerOnly(DHFactory exchange) {
    server.setKeyExchangeFactories(List.of(ServerBuilder.DH2KEX.apply(exchange)));
  }

  @Override
  public void close() throws IOException {
    server.stop(true);
  }

  private static final class Echo extends AbstractCommandSupport {
    Echo(String command) {
      super(command, null);
    }

    @Override
    public void run() {
      try {
        getOutputStream().write(("ran " + getCommand() + "\n").getBytes(UTF_8));
        getOutputStream().flush();
        onExit(0);
      } catch (IOException e) {
        onExit(1);
      }
    }
  }
}

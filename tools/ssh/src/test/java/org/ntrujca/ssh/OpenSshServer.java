package org.ntrujca.ssh;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.ntrujca.support.Prerequisite;

/**
 * An {@code sshd} on loopback. It offers one exchange, and admits only its own user, by one key.
 */
final class OpenSshServer implements AutoCloseable {
  private static final Duration START_LIMIT = Duration.ofSeconds(30);

  final int port = freePort();
  private final Path log;
  private final Process process;

  OpenSshServer(Login login, String... settings) throws IOException, InterruptedException {
    Path sshd = Prerequisite.program("sshd", "openssh-server");
    // Under root, sshd needs this folder, which its service would make.
    Prerequisite.installed(
        !Login.USER.equals("root") || Files.isDirectory(Path.of("/run/sshd")),
        "openssh-server, and its folder /run/sshd");
    String configuration =
        """
        ListenAddress %s:%d
        KexAlgorithms %s
        HostKey "%s"
        AuthorizedKeysFile "%s.pub"
        AuthenticationMethods publickey
        ForceCommand echo "ran $SSH_ORIGINAL_COMMAND"
        DisableForwarding yes
        StrictModes no
        PidFile none
        %s
        """
            .formatted(
                Login.HOST,
                port,
                Login.EXCHANGE,
                login.hostKey(),
                login.userKey(),
                String.join("\n", settings));
    Path config = Files.writeString(login.folder().resolve("sshd_config"), configuration);
    log = login.folder().resolve("log");
    process =
        new ProcessBuilder(sshd.toString(), "-D", "-e", "-f", config.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    awaitListening();
  }

  String log() throws IOException {
    return Files.readString(log);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }

  private void awaitListening() throws IOException, InterruptedException {
    Instant limit = Instant.now().plus(START_LIMIT);
    while (!log().contains("Server listening")) {
      if (!process.isAlive() || Instant.now().isAfter(limit)) {
        close();
        throw new AssertionError("sshd did not start: " + log());
      }
      Thread.sleep(20);
    }
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getAllByName(Login.HOST)[0])) {
      return socket.getLocalPort();
    }
  }
}

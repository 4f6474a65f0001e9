package org.ntrujca.examples;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Run;

/** An unprivileged {@code sshd} on loopback, with a host key of its own, that lets no one in. */
final class OpenSshServer implements AutoCloseable {
  static final String HOST = "127.0.0.1";

  /** The first thing that the server sends under the keys of a finished exchange. */
  static final String BANNER = "The keys agree.";

  private static final Duration START_LIMIT = Duration.ofSeconds(30);

  /** Under root, sshd would want a system folder for privilege separation. */
  private static final boolean DROPS_ROOT = System.getProperty("user.name").equals("root");

  private static final String USER = "nobody";

  private final Path folder;
  private final int port = freePort();
  private final Process process;

  OpenSshServer(Path folder) throws IOException, InterruptedException {
    this.folder = folder;
    Path sshd = Prerequisite.program("sshd", "openssh-server");
    Path keygen = Prerequisite.program("ssh-keygen", "openssh-server");
    String exchanges = Run.of(Prerequisite.program("ssh", "openssh-server"), "-Q", "kex").output();
    Prerequisite.machine(exchanges.contains("sntrup761"), "an OpenSSH that has sntrup761");
    Run.of(keygen, "-q", "-t", "ed25519", "-N", "", "-f", folder.resolve("host")).output();
    Files.writeString(folder.resolve("banner"), BANNER);
    Path config = Files.writeString(folder.resolve("sshd_config"), configuration());

    List<String> command = new ArrayList<>(DROPS_ROOT ? handOverFolder() : List.of());
    command.addAll(List.of(sshd.toString(), "-D", "-e", "-f", config.toString()));
    process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    awaitListening();
  }

  int port() {
    return port;
  }

  /** The server's line of a {@code known_hosts} file. */
  String knownHost() throws IOException {
    return "[" + HOST + "]:" + port + " " + Files.readString(folder.resolve("host.pub"));
  }

  String log() throws IOException {
    return Files.readString(folder.resolve("log"));
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }

  private String configuration() {
    return """
        ListenAddress %s:%d
        HostKey "%3$s/host"
        Banner "%3$s/banner"
        LogLevel DEBUG1
        AuthorizedKeysFile none
        AuthenticationMethods publickey
        MaxSessions 0
        DisableForwarding yes
        PidFile none
        """
        .formatted(HOST, port, folder);
  }

  /** Gives the folder to {@link #USER}, and returns the words that run a program as that user. */
  private List<String> handOverFolder() throws IOException {
    var owner = folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(USER);
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        Files.setOwner(file, owner);
      }
    }
    String group = Run.of("id", "-g", USER).output().strip();
    Path setpriv = Prerequisite.program("setpriv", "util-linux");
    return List.of(setpriv.toString(), "--reuid=" + USER, "--regid=" + group, "--clear-groups");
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
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getAllByName(HOST)[0])) {
      return socket.getLocalPort();
    }
  }
}

package org.ntrujca.ssh;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Run;

/** A folder with new keys for a host and a user. */
record Login(Path folder) {
  static final String HOST = "127.0.0.1";
  static final String USER = System.getProperty("user.name");

  /** The name that every OpenSSH since 8.5 knows. */
  static final String EXCHANGE = "sntrup761x25519-sha512@openssh.com";

  static Login in(Path folder) {
    String exchanges = Run.of(Prerequisite.program("ssh", "openssh-server"), "-Q", "kex").output();
    Prerequisite.machine(exchanges.contains(EXCHANGE), "an OpenSSH that has sntrup761");
    Login login = new Login(folder);
    keygen("-t", "ecdsa", "-N", "", "-f", login.hostKey());
    keygen("-t", "ecdsa", "-N", "", "-f", login.userKey());
    return login;
  }

  static void keygen(Object... words) {
    Run.of(Prerequisite.program("ssh-keygen", "openssh-server"), "-q", List.of(words)).output();
  }

  Path hostKey() {
    return folder.resolve("host");
  }

  Path userKey() {
    return folder.resolve("user");
  }

  /** A file that trusts the host's key on this port. */
  Path knownHosts(int port) throws IOException {
    String key = Files.readString(folder.resolve("host.pub"));
    return Files.writeString(folder.resolve("known_hosts"), "[" + HOST + "]:" + port + " " + key);
  }
}

package org.ntrujca.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.ntrujca.ssh.Login.HOST;
import static org.ntrujca.ssh.Login.USER;

import com.jcraft.jsch.ChannelExec;
import com.jcraft.jsch.JSch;
import com.jcraft.jsch.Session;
import java.io.InputStream;
import java.time.Duration;
import java.util.stream.Stream;
import net.schmizz.sshj.DefaultConfig;
import net.schmizz.sshj.SSHClient;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.keyverifier.KnownHostsServerKeyVerifier;
import org.apache.sshd.client.keyverifier.RejectAllServerKeyVerifier;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.keyprovider.FileKeyPairProvider;
import org.ntrujca.support.Run;

/** Each verifies the host, logs in, exchanges keys a second time if it can, and runs a command. */
enum Client {
  JSCH {
    @Override
    String run(Login login, int port) throws Exception {
      NtruJsch.enable();
      JSch jsch = new JSch();
      jsch.setKnownHosts(login.knownHosts(port).toString());
      jsch.addIdentity(login.userKey().toString());
      Session session = jsch.getSession(USER, HOST, port);
      session.connect((int) PATIENCE.toMillis());
      try {
        ChannelExec channel = (ChannelExec) session.openChannel("exec");
        channel.setCommand(COMMAND);
        InputStream output = channel.getInputStream();
        channel.connect();
        return new String(output.readAllBytes(), UTF_8);
      } finally {
        session.disconnect();
      }
    }
  },

  MINA {
    @Override
    String run(Login login, int port) throws Exception {
      try (SshClient client = SshClient.setUpDefaultClient()) {
        NtruSshd.enable(client);
        client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
        client.setKeyIdentityProvider(new FileKeyPairProvider(login.userKey()));
        client.setServerKeyVerifier(
            new KnownHostsServerKeyVerifier(
                RejectAllServerKeyVerifier.INSTANCE, login.knownHosts(port)));
        client.start();
        try (ClientSession session =
            client.connect(USER, HOST, port).verify(PATIENCE).getSession()) {
          session.auth().verify(PATIENCE);
          session.reExchangeKeys().verify(PATIENCE);
          return session.executeRemoteCommand(COMMAND);
        }
      }
    }
  },

  SSHJ {
    @Override
    String run(Login login, int port) throws Exception {
      try (SSHClient client = new SSHClient(NtruSshj.enable(new DefaultConfig()))) {
        client.loadKnownHosts(login.knownHosts(port).toFile());
        client.connect(HOST, port);
        client.authPublickey(USER, login.userKey().toString());
        client.rekey();
        try (var session = client.startSession()) {
          return new String(session.exec(COMMAND).getInputStream().readAllBytes(), UTF_8);
        }
      }
    }
  },

  OPENSSH {
    @Override
    String run(Login login, int port) throws Exception {
      Stream<String> options =
          Stream.of(
              "KexAlgorithms=" + Login.EXCHANGE,
              "UserKnownHostsFile=" + login.knownHosts(port),
              "IdentityFile=" + login.userKey(),
              "IdentitiesOnly=yes",
              "BatchMode=yes");
      return Run.of(
              "ssh",
              "-F",
              "none",
              "-p",
              port,
              options.map(each -> "-o" + each).toList(),
              HOST,
              COMMAND)
          .output();
    }
  };

  static final String COMMAND = "a command";
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** What the command prints. */
  abstract String run(Login login, int port) throws Exception;
}

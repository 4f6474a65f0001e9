package org.ntrujca.jmh.contender;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.jmh.turns.Job;
import org.ntrujca.jmh.turns.Lap;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * One operation of a C library, in the program {@code jmh/native-peers}. That program times its own
 * laps, so the pipe costs it nothing, and it ends when this JVM does.
 */
@State(Scope.Thread)
public class NativePeer {
  /** Names the program, if it is not where Cargo builds it. */
  public static final String PROPERTY = "org.ntrujca.jmh.peers";

  @Param("ees743ep1")
  public String set;

  @Param({"keygen", "encrypt", "decrypt"})
  public String operation;

  private PrintWriter requests;
  private BufferedReader answers;

  public static Job job(String operation, String set) {
    return Job.of(NativePeer.class, "lap").with("operation", operation).with("set", set);
  }

  @Setup
  public void start() throws IOException, URISyntaxException {
    Path program = program();
    if (!Files.isRegularFile(program)) {
      throw new Refusal(
          "The C peers are not at %s: run \"cargo build --release\" in jmh/native-peers"
              .formatted(program));
    }
    Process process =
        new ProcessBuilder(program.toString(), set, operation).redirectErrorStream(true).start();
    requests = new PrintWriter(process.outputWriter(UTF_8), true);
    answers = process.inputReader(UTF_8);
    lap(); // A program that refuses says why in place of its first answer.
  }

  public Lap lap() throws IOException {
    requests.println(Lap.MICROS);
    String answer = answers.readLine();
    if (answer == null) {
      throw new Refusal("The C peer of " + set + " ended without an answer");
    }
    try {
      return new Lap(Double.parseDouble(answer));
    } catch (NumberFormatException e) {
      throw new Refusal(answer);
    }
  }

  private static Path program() throws URISyntaxException {
    String named = System.getProperty(PROPERTY);
    if (named != null) {
      return Path.of(named);
    }
    var jar = NativePeer.class.getProtectionDomain().getCodeSource().getLocation().toURI();
    return Path.of(jar).resolve("../../native-peers/target/release/native-peers").normalize();
  }
}

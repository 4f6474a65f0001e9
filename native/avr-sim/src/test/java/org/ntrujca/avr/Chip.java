package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Stream;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.testkit.Run;
import org.ntrujca.testkit.Seeded;
import org.ntrujca.testkit.Vector;
import org.ntrujca.testkit.Vectors;

/** A simulated ATmega1281 with one build of the library. */
record Chip(String set, String variant) {
  static final int SALT_BYTES = 32;

  /** The tag, the length of the OID and the OID come before h in both kinds of key. */
  static final int KEY_HEADER_BYTES = 5;

  static Stream<Chip> all() {
    return Stream.of("ees443ep1", "ees587ep1", "ees743ep1")
        .flatMap(set -> Stream.of(new Chip(set, "c"), new Chip(set, "asm")));
  }

  NtruParameterSpec parameters() {
    return NtruParameterSpec.forName(set);
  }

  /** N, which the name of the set spells out. */
  int degree() {
    return Integer.parseInt(set.substring(3, 6));
  }

  List<Vector> vectors() {
    return Vectors.of("eess1", set);
  }

  List<Vector> validVectors() {
    return vectors().stream().filter(Vector::isValid).toList();
  }

  Path file(String name) {
    return Toolchain.TARGET.resolve(toString()).resolve(name);
  }

  /** Encrypts as an application does, with new salts until one suits. */
  byte[] encrypt(byte[] key, byte[] message, SecureRandom random) {
    Reply reply;
    do {
      reply = run(Request.encrypt(key, message, Seeded.bytes(random, SALT_BYTES)));
    } while (reply.status() == Reply.Status.RETRY);
    return reply.result();
  }

  Reply run(Request request) {
    return run(List.of(request)).get(0);
  }

  List<Reply> run(List<Request> requests) {
    String output = simulate(requests.stream().map(Request::line).toList()).output();
    List<Reply> replies = output.lines().map(Reply::parse).toList();
    assertThat(replies).hasSameSizeAs(requests);
    return replies;
  }

  Run simulate(List<String> lines) {
    try {
      Path input = Files.write(Files.createTempFile("ntru-avr", ".in"), lines);
      try {
        String simulator = Toolchain.TARGET.resolve("simulate").toString();
        return Run.of(
            new ProcessBuilder(simulator, file("bench.elf").toString())
                .redirectInput(input.toFile()));
      } finally {
        Files.delete(input);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return set + "-" + variant;
  }
}

package org.ntrujca.avr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Run;
import org.ntrujca.support.Seeded;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** A simulated ATmega with one build of the library. */
record Chip(String mcu, String set, String variant) {
  static final String DEFAULT_MCU = "atmega1281";
  static final List<String> MCUS = List.of(DEFAULT_MCU, "atmega2560", "atmega1284p");
  static final List<String> SETS = List.of("ees443ep1", "ees587ep1", "ees743ep1");
  static final int SALT_BYTES = 32;

  /** The tag, the length of the OID and the OID come before h in both kinds of key. */
  static final int KEY_HEADER_BYTES = 5;

  Chip(String set, String variant) {
    this(DEFAULT_MCU, set, variant);
  }

  static Stream<Chip> buildsFor(String mcu) {
    return SETS.stream()
        .flatMap(set -> Stream.of(new Chip(mcu, set, "c"), new Chip(mcu, set, "asm")));
  }

  static Stream<Chip> all() {
    return MCUS.stream().flatMap(Chip::buildsFor);
  }

  /** Every build for the default chip, and one for each other, whose arithmetic is the same. */
  static Stream<Chip> everyBuild() {
    return Stream.concat(buildsFor(DEFAULT_MCU), eachMcu().skip(1));
  }

  /** Each MCU, each set and each variant at least once. */
  static Stream<Chip> eachMcu() {
    return Stream.of(
        new Chip(DEFAULT_MCU, "ees587ep1", "asm"),
        new Chip("atmega2560", "ees743ep1", "asm"),
        new Chip("atmega1284p", "ees443ep1", "c"));
  }

  int flashBytes() {
    return mcu.equals("atmega2560") ? 256 * 1024 : 128 * 1024;
  }

  int returnAddressBytes() {
    return mcu.equals("atmega2560") ? 3 : 2;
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

  /** Where {@code build-if-possible.sh} puts all that it builds for this MCU. */
  Path folder() {
    return mcu.equals(DEFAULT_MCU) ? Toolchain.TARGET : Toolchain.TARGET.resolve(mcu);
  }

  Path file(String name) {
    return folder().resolve(set + "-" + variant).resolve(name);
  }

  /** The value that {@code ntru.h} gives a macro for this set. */
  int macro(String name) {
    String macros =
        Run.of("avr-gcc", "-E", "-dM", "-DNTRU_SET=" + degree(), Toolchain.HEADER).output();
    Matcher definition = Pattern.compile("#define " + name + " (\\d+)").matcher(macros);
    assertThat(definition.find()).as(name).isTrue();
    return Integer.parseInt(definition.group(1));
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
    return run(file("bench.elf"), requests);
  }

  List<Reply> run(Path bench, List<Request> requests) {
    String output = simulate(bench, requests.stream().map(Request::line).toList()).output();
    List<Reply> replies = output.lines().map(Reply::parse).toList();
    assertThat(replies).hasSameSizeAs(requests);
    return replies;
  }

  Run simulate(Path bench, List<String> lines) {
    try {
      Path input = Files.write(Files.createTempFile("ntru-avr", ".in"), lines);
      try {
        String simulator = folder().resolve("simulate").toString();
        return Run.of(
            new ProcessBuilder(simulator, bench.toString()).redirectInput(input.toFile()));
      } finally {
        Files.delete(input);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return set + "-" + variant + " on " + mcu;
  }
}

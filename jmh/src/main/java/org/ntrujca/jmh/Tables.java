package org.ntrujca.jmh;

import static org.ntrujca.jmh.CipherBenchmark.OPERATIONS;
import static org.ntrujca.jmh.turns.Figure.SHARE;
import static org.ntrujca.jmh.turns.Figure.SPEED;
import static org.ntrujca.jmh.turns.Figure.SPREAD;
import static org.ntrujca.jmh.turns.Figure.TIME;

import java.security.KeyPair;
import java.util.List;
import java.util.stream.Stream;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.jmh.kernel.PackingBenchmark;
import org.ntrujca.jmh.kernel.ProductBenchmark;
import org.ntrujca.jmh.kernel.ShareBenchmark;
import org.ntrujca.jmh.paper.MultiplierReport;
import org.ntrujca.jmh.paper.Paper;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Job;
import org.ntrujca.spec.NtruParameterSpec;

/** Every table. A paper's is named after its page in {@code docs/papers} and its number there. */
final class Tables {
  private static final List<String> KERNELS = Contender.kernels();
  private static final List<String> IIT_SETS = setsLike("iit-\\d+-\\d+");

  /** The set of Dai, Whyte and Zhang, whose F and r have 247 coefficients of each sign. */
  private static final String FLAT = "ntru743-flat";

  private Tables() {}

  static List<Experiment> all() {
    return List.of(
        Races.overC(),
        Races.ofBatches(),
        Races.overJava(),
        Races.ofOthers(),
        sets(),
        usage(),
        streams(),
        handshakes(),
        costBreakdown(),
        denseProducts(),
        changingOperands(),
        new MultiplierReport().experiment(),
        keysAndOperations("pattern-2", draftSetsAsInThePaper()),
        keysAndOperations("pattern-3", each("jdk:RSA-%s", List.of(1024, 2048, 3072, 4096))),
        patternThroughTheCipher(),
        productsInTwoRings(),
        iitKeys(),
        iitPackings(),
        iitProducts(),
        iitStreams());
  }

  private static Experiment sets() {
    var table = new Experiment("sets", "Operation | Kernel and set | Time, µs", TIME);
    List<String> sets = setsLike("(ees|sntrup|ntru[hl])\\w+");
    KERNELS.forEach(
        kernel -> table.heat(OPERATIONS, each(kernel + ":%s", sets), CipherBenchmark::job));
    return table;
  }

  private static Experiment usage() {
    var uses = List.of("encrypt", "encryptWithNewCipher", "decodeAndEncrypt");
    return new Experiment("usage", "Kernel | Use | Time, µs | In warm encryptions", TIME, SHARE)
        .heat(
            KERNELS,
            uses,
            (kernel, use) -> Job.of(UsageBenchmark.class, use).with("kernel", kernel));
  }

  private static Experiment streams() {
    var directions = List.of("encrypt", "decrypt");
    return new Experiment("streams", "Direction | Path | 16 MiB, µs | Times as fast", TIME, SPEED)
        .heat(directions, List.of("gcm", "atOnce", "inPieces"), Tables::stream)
        .heat(directions, List.of("gcmPiped", "facade"), Tables::stream);
  }

  private static Job stream(String direction, String path) {
    return Job.of(StreamBenchmark.class, path).with("direction", direction);
  }

  private static Experiment handshakes() {
    return new Experiment("ssh", "Library | Exchange | Time, µs | Times as fast", TIME, SPEED)
        .heat(
            List.of("MINA SSHD"),
            List.of("bc", "ours", "x25519"),
            (library, name) -> Job.of(HandshakeBenchmark.class, "connect").with("exchange", name));
  }

  private static Experiment costBreakdown() {
    var table = new Experiment("toom-cook-1", "Operation | Part | Time, µs | Share", TIME, SHARE);
    for (String kernel : KERNELS) {
      for (String set : List.of(FLAT, "ees743ep1")) {
        List<String> operations = each(kernel + " " + set + " %s", OPERATIONS);
        table.heat(operations, List.of("Whole", "Arithmetic", "Hashing"), Tables::part);
      }
    }
    return table;
  }

  private static Job part(String kernelSetAndOperation, String part) {
    String[] words = kernelSetAndOperation.split(" ", 3);
    return part.equals("Whole")
        ? CipherBenchmark.job(words[2], words[0] + ":" + words[1])
        : Job.of(ShareBenchmark.class, words[2] + part)
            .with("kernel", words[0])
            .with("set", words[1]);
  }

  private static Experiment denseProducts() {
    return new Experiment("toom-cook-4", "Set | Product | Time, µs | Times as fast", TIME, SPEED)
        .heat(
            List.of(FLAT),
            join(List.of("net.sf.ntru", "bailey"), KERNELS),
            (set, name) ->
                switch (name) {
                  case "net.sf.ntru" -> product("karatsuba", "java");
                  case "bailey" -> blinding(set, name);
                  default -> product("multiply", name);
                });
  }

  private static Experiment changingOperands() {
    String headings = "Kernel | Operands that change | Time, µs | Over none | SD/mean";
    return new Experiment("toom-cook-5", headings, TIME, SHARE, SPREAD)
        .heat(
            KERNELS,
            List.of("0", "1", "2"),
            (kernel, count) -> product("multiply", kernel).with("changing", count));
  }

  private static Experiment patternThroughTheCipher() {
    String headings = "Operation | Multiplier | Time, µs | Over Bailey";
    return new Experiment("pattern-cipher", headings, TIME, SHARE)
        .heat(
            List.of("encrypt", "decrypt"),
            List.of("bailey", "pattern"),
            (operation, multiplier) ->
                CipherBenchmark.job(operation, multiplier + ":draft-ees787ep1").with("length", 20));
  }

  private static List<String> draftSetsAsInThePaper() {
    return join(each("pattern:%s", Paper.BINARY_SETS), each("bailey:%s", Paper.PRODUCT_FORM_SETS));
  }

  /**
   * Each operation has a heat, or RSA's search for primes would leave the others no time. Twenty
   * bytes is the most that every draft set carries.
   */
  private static Experiment keysAndOperations(String name, List<String> contenders) {
    var table = new Experiment(name, "Operation | Set | Time, µs | Private key | Public key", TIME);
    for (String operation : OPERATIONS) {
      table.heat(
          List.of(operation),
          contenders,
          (op, who) -> CipherBenchmark.job(op, who).with("length", 20));
    }
    return table.with(
        (results, operation, row) ->
            operation.label().equals("keygen") ? keyLengths(operation.rows().get(row)) : List.of());
  }

  private static List<Integer> keyLengths(String contender) throws Exception {
    KeyPair keys = (KeyPair) Contender.named(contender).generator().call();
    return List.of(keys.getPrivate().getEncoded().length, keys.getPublic().getEncoded().length);
  }

  /** The second set has the ring of sntrup4591761. */
  private static Experiment productsInTwoRings() {
    var sets = List.of(FLAT, "iit-761-4591");
    return new Experiment("ntru-prime-1", "Kernel | Ring of | Time, µs | Ratio", TIME, SHARE)
        .heat(KERNELS, sets, (kernel, set) -> product("multiplyByTrits", kernel).with("set", set));
  }

  private static Experiment iitKeys() {
    return new Experiment("iit-4", "Set | Kernel | Time, µs", TIME)
        .heat(
            IIT_SETS, KERNELS, (set, kernel) -> CipherBenchmark.job("keygen", kernel + ":" + set));
  }

  private static Experiment iitPackings() {
    var sets = setsLike("iit-\\d+-\\d+(-radix)?");
    return new Experiment("iit-6", "Set | Conversion | Time, µs", TIME)
        .heat(
            sets,
            List.of("pack", "unpack"),
            (set, way) -> Job.of(PackingBenchmark.class, way).with("set", set));
  }

  private static Experiment iitProducts() {
    return new Experiment("iit-7", "Set | Multiplier | Time, µs | Times as fast", TIME, SPEED)
        .heat(IIT_SETS, join(List.of("schoolbook", "bailey"), KERNELS), Tables::blinding);
  }

  private static Experiment iitStreams() {
    var table = new Experiment("iit-8", "Set | Operation | Time, µs | Over the hash", TIME, SHARE);
    for (String operation : List.of("encrypt", "decrypt")) {
      table.heat(
          each(KERNELS.get(0) + ":%s", IIT_SETS),
          each(operation + "%s", List.of("", "-salsa20", "-snow2")),
          (contender, row) ->
              CipherBenchmark.job(operation, contender + row.substring(operation.length())));
    }
    return table;
  }

  private static Job product(String method, String kernel) {
    return Job.of(ProductBenchmark.class, method).with("kernel", kernel);
  }

  /** r·h as encryption has it: h is prepared, and the terms of r are in no order. */
  private static Job blinding(String set, String multiplier) {
    return MultiplierReport.job(set, multiplier).with("ascending", false);
  }

  private static List<String> setsLike(String regex) {
    Stream<String> names = NtruParameterSpec.values().stream().map(NtruParameterSpec::getName);
    return names.filter(name -> name.matches(regex)).toList();
  }

  private static List<String> each(String format, List<?> values) {
    return values.stream().map(format::formatted).toList();
  }

  private static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}

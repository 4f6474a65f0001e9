package org.ntrujca.kat.dialect;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.family.sves.dialect.DialectSet.Library;
import org.ntrujca.kernels.dialect.Dialects;
import org.ntrujca.kernels.dialect.RawKeys;
import org.ntrujca.support.Prerequisite;
import org.ntrujca.support.Project;
import org.ntrujca.support.Run;

/** Against Debian's libntru, which has only the flat sets. */
class LibntruLiveTest extends LiveContract {
  private static final HexFormat HEX = HexFormat.of();
  private static final int REFUSED = 2;

  @TempDir static Path folder;
  private Path program;

  /** Not before all, where a missing tool would hide the tests instead of skipping each. */
  @BeforeEach
  void compileOnce() {
    Path gcc = Prerequisite.program("gcc", "gcc");
    Prerequisite.installed(Files.exists(Path.of("/usr/include/libntru/ntru.h")), "libntru-0.5-dev");
    program = folder.resolve("peer");
    Path source = Project.path("kat/src/test/c/libntru_peer.c");
    if (!Files.exists(program)) {
      Run.of(gcc, "-Wall", "-Wextra", "-Werror", source, "-lntru", "-o", program).output();
    }
  }

  @Override
  List<DialectSet> sets() {
    return Dialects.setsOf(Library.LIBNTRU).stream()
        .filter(set -> !set.weights().isProductForm())
        .toList();
  }

  @Override
  boolean ignoresSpareTrit(DialectSet set) {
    return List.of(401, 449).contains(set.ring().n());
  }

  @Override
  Peer peer(DialectSet set) {
    return new Peer() {
      @Override
      public RawKeys generate() {
        String[] halves = run("generate").output().split(" ", -1);
        return new RawKeys(HEX.parseHex(halves[0]), HEX.parseHex(halves[1]));
      }

      @Override
      public byte[] encrypt(byte[] publicKey, byte[] message) {
        return bytesOf(run("encrypt", publicKey, message));
      }

      @Override
      public Optional<byte[]> decrypt(RawKeys keys, byte[] ciphertext) {
        Run run = run("decrypt", keys.privateKey, keys.publicKey, ciphertext);
        return run.status() == REFUSED ? Optional.empty() : Optional.of(bytesOf(run));
      }

      private Run run(String verb, byte[]... arguments) {
        List<String> hex = Stream.of(arguments).map(HEX::formatHex).toList();
        return Run.of(program, Dialects.ownName(set), verb, hex);
      }
    };
  }

  private static byte[] bytesOf(Run run) {
    return HEX.parseHex(run.output().strip());
  }
}

package org.ntrujca.mutation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The entries of {@code survivors.txt}: each a method, a mutator and part of a source line. */
record Excuses(List<String> entries) {
  static Excuses read(Path file) throws IOException {
    return new Excuses(
        Files.readAllLines(file).stream().filter(line -> line.matches("[^#].*")).toList());
  }

  /** The survivors that no entry covers. */
  List<Mutant> without(List<Mutant> survivors) {
    return survivors.stream()
        .filter(mutant -> entries.stream().noneMatch(entry -> covers(entry, mutant)))
        .toList();
  }

  /** The entries that cover no survivor. */
  List<String> notNeededBy(List<Mutant> survivors) {
    return entries.stream()
        .filter(entry -> survivors.stream().noneMatch(mutant -> covers(entry, mutant)))
        .toList();
  }

  private static boolean covers(String entry, Mutant mutant) {
    String[] fields = entry.split(" +", 3);
    return mutant.method().equals(fields[0])
        && mutant.change().equals(fields[1])
        && mutant.source().contains(fields[2]);
  }
}

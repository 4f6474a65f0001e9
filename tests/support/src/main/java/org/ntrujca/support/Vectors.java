package org.ntrujca.support;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads {@code kat/vectors}: records of {@code name = value} lines, separated by blank lines. */
public final class Vectors {
  private Vectors() {}

  /** Every record of every file of a folder, such as {@code eess1}. */
  public static List<Vector> of(String folder) {
    try (Stream<Path> files = Files.list(Project.path("kat/vectors/" + folder))) {
      return files.sorted().flatMap(file -> read(file).stream()).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every record of one file. */
  public static List<Vector> of(String folder, String set) {
    return read(Project.path("kat/vectors/" + folder + "/" + set + ".rsp"));
  }

  private static List<Vector> read(Path file) {
    String set = file.getFileName().toString().replace(".rsp", "");
    List<Vector> records = new ArrayList<>();
    try {
      for (String paragraph : Files.readString(file).split("\\R\\R", -1)) {
        Map<String, String> fields = fields(paragraph);
        if (!fields.isEmpty()) {
          records.add(new Vector(set, fields));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    assertFalse(records.isEmpty(), file + " has no record");
    return records;
  }

  private static Map<String, String> fields(String paragraph) {
    Map<String, String> fields = new HashMap<>();
    for (String line : paragraph.lines().toList()) {
      if (!line.isBlank() && !line.startsWith("#")) {
        String[] sides = line.split("=", 2);
        fields.put(sides[0].strip(), sides[1].strip());
      }
    }
    return fields;
  }
}

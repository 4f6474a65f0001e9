package org.ntrujca.jmh.paper;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The sets and figures of Buchmann, Döring and Lindner. */
public final class Paper {
  public static final List<String> BINARY_SETS =
      drafts("251ep6", "347ep2", "397ep1", "491ep1", "587ep1", "787ep1");
  public static final List<String> PRODUCT_FORM_SETS =
      drafts("251ep7", "347ep3", "397ep2", "491ep2", "587ep2", "787ep2");

  static final String BASELINE = "bailey";

  /** Table 1: times over Bailey's on the binary sets, from a Pentium M and Java 6. */
  private static final Map<String, List<Double>> RATIOS =
      Map.of(
          "lee", List.of(0.90, 0.89, 0.88, 0.84, 0.83, 0.82),
          "pattern", List.of(0.80, 0.74, 0.71, 0.68, 0.65, 0.63));

  private Paper() {}

  static OptionalDouble ratio(String set, String multiplier) {
    int row = BINARY_SETS.indexOf(set);
    List<Double> column = RATIOS.get(multiplier);
    return row < 0 || column == null ? OptionalDouble.empty() : OptionalDouble.of(column.get(row));
  }

  private static List<String> drafts(String... names) {
    return Stream.of(names).map(name -> "draft-ees" + name).toList();
  }
}

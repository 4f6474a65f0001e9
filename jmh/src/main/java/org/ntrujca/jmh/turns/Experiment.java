package org.ntrujca.jmh.turns;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.ntrujca.jmh.turns.Results.Effort;

/**
 * A table that is yet to be measured. Its comparisons come in <i>heats</i>, each with JVMs of its
 * own, so that the compiler's profile of one heat does not slow another.
 */
public final class Experiment {
  /** Jobs that take turns, each a row of the table. The first is the baseline. */
  public record Comparison(String label, List<String> rows, Function<String, Job> jobs) {}

  /** The cells of a row that follow its figures: what is counted, quoted or concluded. */
  public interface Facts {
    List<?> of(Results results, Comparison comparison, int row) throws Exception;
  }

  public final String name;
  final String headings;
  final List<Figure> figures;
  final List<List<Comparison>> heats = new ArrayList<>();
  Layout layout = Layout.BY_JOB;
  Facts facts = (results, comparison, row) -> List.of();
  Effort quick = Effort.QUICK;
  Effort full = Effort.FULL;

  /** The headings, with bars between, are for two labels, then the figures, then the facts. */
  public Experiment(String name, String headings, Figure... figures) {
    this.name = name;
    this.headings = headings;
    this.figures = List.of(figures);
  }

  public Experiment heat(List<Comparison> comparisons) {
    heats.add(comparisons);
    return this;
  }

  /** Adds a heat whose comparisons all have the same rows. */
  public Experiment heat(
      List<String> labels, List<String> rows, BiFunction<String, String, Job> jobs) {
    return heat(
        labels.stream()
            .map(label -> new Comparison(label, rows, row -> jobs.apply(label, row)))
            .toList());
  }

  public Experiment with(Facts facts) {
    this.facts = facts;
    return this;
  }

  public Experiment laidOut(Layout layout) {
    this.layout = layout;
    return this;
  }

  /** How long to measure with {@code --quick}, and without. */
  public Experiment taking(Effort quick, Effort full) {
    this.quick = quick;
    this.full = full;
    return this;
  }

  /** Drops the heats in which no row's name contains the text. */
  public Experiment only(String text) {
    heats.removeIf(
        heat ->
            heat.stream()
                .flatMap(each -> each.rows().stream())
                .noneMatch(row -> row.contains(text)));
    return this;
  }

  public List<Comparison> comparisons() {
    return heats.stream().flatMap(List::stream).toList();
  }
}

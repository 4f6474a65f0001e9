package org.ntrujca.jmh.turns;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ntrujca.jmh.turns.Experiment.Comparison;

/** How results become the lines of a table. */
public enum Layout {
  /** A line for each job: its comparison, its name, every figure, and then the facts. */
  BY_JOB {
    @Override
    List<List<?>> lines(Results results, Function<Estimate, String> format) throws Exception {
      Experiment experiment = results.experiment();
      List<List<?>> lines = new ArrayList<>();
      for (Comparison comparison : experiment.comparisons()) {
        for (int i = 0; i < comparison.rows().size(); i++) {
          String row = comparison.rows().get(i);
          List<Object> cells = new ArrayList<>(List.of(i == 0 ? comparison.label() : "", row));
          for (Figure figure : experiment.figures) {
            boolean isOne = i == 0 && figure.isRatio();
            cells.add(isOne ? "1" : format.apply(results.get(comparison, i, figure)));
          }
          cells.addAll(experiment.facts.of(results, comparison, i));
          lines.add(cells);
        }
      }
      return lines;
    }
  },

  /** A line for each heat of two: the challenger, the baseline, and a speed for each comparison. */
  BY_HEAT {
    @Override
    List<List<?>> lines(Results results, Function<Estimate, String> format) {
      List<List<?>> lines = new ArrayList<>();
      for (List<Comparison> heat : results.experiment().heats) {
        List<String> names = heat.get(0).rows();
        List<String> cells = new ArrayList<>(List.of(names.get(1), names.get(0)));
        heat.forEach(each -> cells.add(format.apply(results.get(each, 1, Figure.SPEED))));
        lines.add(cells);
      }
      return lines;
    }
  };

  abstract List<List<?>> lines(Results results, Function<Estimate, String> format) throws Exception;
}

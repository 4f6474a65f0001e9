package org.ntrujca.jmh.turns;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.jmh.turns.Experiment.Comparison;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that the report commands share, and what they do with an experiment. */
public final class Publisher {
  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Option(names = "--quick", description = "Take a quarter of the time, for wider intervals.")
  private boolean quick;

  @Option(
      names = "--page",
      paramLabel = "FILE",
      description = "Also put each table between <!-- NAME --> and <!-- /NAME --> in this page.")
  private @Nullable Path page;

  /** A command that explains a mistake in one line, without its whole usage. */
  public static CommandLine commandLine(Object command) {
    return new CommandLine(command)
        .setParameterExceptionHandler(
            (mistake, arguments) -> explain(mistake, mistake.getCommandLine()))
        .setExecutionExceptionHandler(
            (failure, line, arguments) -> {
              if (failure instanceof Refusal) {
                return explain(failure, line);
              }
              throw failure;
            });
  }

  private static int explain(Exception mistake, CommandLine line) {
    line.getErr().println(mistake.getMessage());
    return CommandLine.ExitCode.USAGE;
  }

  /** Finds what would go wrong, before minutes are spent on measuring. */
  public void check(Experiment experiment) throws Exception {
    checkPage(experiment);
    for (Comparison comparison : experiment.comparisons()) {
      for (String row : comparison.rows()) {
        comparison.jobs().apply(row).start();
      }
    }
  }

  private void checkPage(Experiment experiment) throws IOException {
    if (page != null
        && !(Files.isRegularFile(page)
            && Files.isWritable(page)
            && place(experiment).matcher(Files.readString(page)).find())) {
      throw new Refusal(
          "%s is not a writable page with the lines <!-- %s --> and <!-- /%2$s -->"
              .formatted(page, experiment.name));
    }
  }

  public Results publish(Experiment experiment) throws Exception {
    Results results = Results.measure(experiment, quick ? experiment.quick : experiment.full);
    publish(results);
    return results;
  }

  /** A figure that is not firm gets a question mark in the terminal, and stays out of a page. */
  void publish(Results results) throws Exception {
    String shown = results.table(each -> each + (each.isFirm() ? "" : " ?"));
    Markdown.print(shown + (shown.contains(" ?") ? "? The uncertainty is over a fifth.\n" : ""));
    if (page != null) {
      String table = results.table(each -> each.isFirm() ? each.toString() : "too noisy");
      Matcher place = place(results.experiment()).matcher(Files.readString(page));
      Files.writeString(page, place.replaceFirst("$1\n" + Matcher.quoteReplacement(table) + "$2"));
    }
  }

  /** Where a picture goes: beside the page, or else in the current folder. */
  public Path pictureFile(String name) {
    return page != null ? page.resolveSibling(name) : Path.of(name);
  }

  private static Pattern place(Experiment experiment) {
    return Pattern.compile("(?s)(<!-- %s -->).*?(<!-- /%1$s -->)".formatted(experiment.name));
  }
}

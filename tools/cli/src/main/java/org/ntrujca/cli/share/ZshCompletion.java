package org.ntrujca.cli.share;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A function that zsh finds on its {@code fpath}, which picocli's script for Bash cannot be. */
final class ZshCompletion {
  private static final String FUNCTION =
      """
      #compdef ntru
      local -a commands=(%s
      )
      if (( CURRENT == 2 )); then
        _describe command commands
        return
      fi
      shift words
      (( CURRENT-- ))
      case $words[1] in%s
      esac
      """;

  private ZshCompletion() {}

  static String of(CommandLine ntru) {
    List<CommandSpec> commands =
        ntru.getSubcommands().values().stream().map(CommandLine::getCommandSpec).toList();
    return FUNCTION.formatted(
        commands.stream().map(ZshCompletion::summary).collect(joining()),
        commands.stream().map(ZshCompletion::branch).collect(joining()));
  }

  private static String summary(CommandSpec command) {
    return "\n  " + quoted(command.name() + ":" + command.usageMessage().description()[0]);
  }

  private static String branch(CommandSpec command) {
    return command.args().stream()
        .flatMap(ZshCompletion::rules)
        .map(rule -> " \\\n    " + quoted(rule))
        .collect(joining("", "\n  " + command.name() + ") _arguments", " ;;"));
  }

  private static Stream<String> rules(ArgSpec argument) {
    String value =
        argument.arity().max() == 0 ? "" : ":" + argument.paramLabel() + ":" + values(argument);
    if (!(argument instanceof OptionSpec option)) {
      return Stream.of(value);
    }
    String repeats = option.isMultiValue() ? "*" : "";
    return Stream.of(option.names())
        .map(name -> repeats + name + "[" + option.description()[0] + "]" + value);
  }

  private static String values(ArgSpec argument) {
    Iterable<String> candidates = argument.completionCandidates();
    if (candidates != null) {
      return "(" + String.join(" ", candidates).toLowerCase(Locale.ROOT) + ")";
    }
    return argument.auxiliaryTypes()[0] == Path.class ? "_files" : " ";
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }
}

package org.ntrujca.jmh.security;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.commons.math3.primes.Primes;
import org.jspecify.annotations.Nullable;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.jmh.kernel.Problem;
import org.ntrujca.jmh.security.CoreSvp.Attack;
import org.ntrujca.jmh.security.HybridEstimate.Balance;
import org.ntrujca.jmh.security.KeyModel.StreamlinedPrime;
import org.ntrujca.jmh.security.KeyModel.Variances;
import org.ntrujca.jmh.turns.Markdown;
import org.ntrujca.jmh.turns.Publisher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that estimates the security of sets, and searches for those of NTRU Prime. */
@Command(name = "SecurityReport", description = "Estimates the cost of finding a key, in bits.")
public final class SecurityReport implements Callable<Integer> {
  private static final String HEADINGS =
      "Set | Estimate | Classical | Quantum | Best plausible | The attack";

  private static final String LIMITS =
      """
      These figures compare sets within one model, and prove nothing. Core-SVP charges for one sieve, and leaves out
      memory, the number of sieves and all lower-order factors, so a figure below a set's claim is not a break. Nor is
      it a lower bound: it ignores hybrid and combinatorial attacks, which gain most on sparse keys, and sees neither
      product form nor decryption failures. The hybrid estimate assumes that the two guessed halves always collide.""";

  /** The level that the NTRU Prime paper gives for its own set, which its method does not yield. */
  private static final Map<HybridEstimate, Integer> NOT_REPRODUCED =
      Map.of(new HybridEstimate(761, 4591, 143), 248);

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Parameters(
      paramLabel = "SET",
      split = ",",
      description = {
        "One of the provider's sets, or your own.",
        "For NTRUEncrypt, write F like " + Problem.FORMS + ". Add -g169 to give g's weight.",
        "For Streamlined NTRU Prime, write p761-q4591-t143."
      })
  private List<String> sets = List.of();

  @Option(
      names = "--search",
      paramLabel = "P[-P]",
      description =
          "List the sets of NTRU Prime with 128 bits or more, for each prime p in this range.")
  private @Nullable String range;

  public static void main(String[] args) {
    System.exit(Publisher.commandLine(new SecurityReport()).execute(args));
  }

  @Override
  public Integer call() {
    Markdown.print(report());
    return 0;
  }

  String report() {
    Refusal.unless(
        sets.isEmpty() != (range == null), "Give either sets or --search; --help says how");
    return (range == null ? estimates() : search(range)) + "\n" + LIMITS;
  }

  private String estimates() {
    List<List<?>> lines = new ArrayList<>();
    for (String name : sets) {
      KeyModel keys = KeyModel.named(name);
      lines.add(coreSvp(name, "Core-SVP, primal", keys::coreSvp));
      if (keys instanceof Variances encrypt && encrypt.dual(Sieve.CLASSICAL).isPresent()) {
        lines.add(coreSvp("", "Core-SVP, dual", encrypt::dual));
      } else if (keys instanceof StreamlinedPrime prime) {
        lines.addAll(hybrid(prime.hybrid()));
      }
    }
    return Markdown.table(HEADINGS, lines);
  }

  private static List<?> coreSvp(
      String set, String estimate, Function<Sieve, Optional<Attack>> best) {
    Attack classical = best.apply(Sieve.CLASSICAL).orElse(null);
    if (classical == null) {
      return List.of(set, estimate, "", "", "", "no block size works in this model");
    }
    List<String> cells = new ArrayList<>(List.of(set, estimate));
    String bound = classical.b() == CoreSvp.LEAST_BLOCK ? "at most " : "";
    for (Sieve sieve : Sieve.values()) {
      cells.add(bound + (int) best.apply(sieve).orElseThrow().bits(sieve));
    }
    String bet = classical.zeros() == 0 ? "" : ", a bet on " + classical.zeros() + " zeros";
    cells.add("block size " + classical.b() + ", " + classical.m() + " equations" + bet);
    return cells;
  }

  private static List<List<?>> hybrid(HybridEstimate set) {
    Balance balance = set.balance();
    List<List<?>> lines = new ArrayList<>();
    if (balance.reduction().bits() <= balance.guessing()) {
      lines.add(classical("Hybrid", balance.guessing(), describe(balance)));
    } else {
      lines.add(List.of("", "Hybrid", "", "", "", "reduction always costs more than guessing"));
    }
    Integer published = NOT_REPRODUCED.get(set);
    if (published != null) {
      lines.add(classical("Hybrid, as published", published, "not reproduced"));
    }
    lines.add(classical("Meet in the middle", set.meetInTheMiddle(), ""));
    return lines;
  }

  private static List<?> classical(String estimate, double bits, String attack) {
    return List.of("", estimate, (int) bits, "", "", attack);
  }

  private static String describe(Balance balance) {
    return "block size %s, %s rounds, %s coefficients guessed"
        .formatted(balance.reduction().b(), balance.reduction().rounds(), balance.k());
  }

  private static String search(String range) {
    Refusal.unless(
        range.matches("\\d{1,9}(-\\d{1,9})?"), "--search takes a range like 500-520, not " + range);
    int first = Integer.parseInt(range.replaceAll("-.*", ""));
    int last = Integer.parseInt(range.replaceAll(".*-", ""));
    Refusal.unless(
        first > 100 && last <= KeyModel.MAX_N, "--search takes p from 101 to " + KeyModel.MAX_N);
    Refusal.unless(Primes.nextPrime(first) <= last, "No prime lies in " + range);
    List<List<?>> lines = new ArrayList<>();
    for (int p = Primes.nextPrime(first); p <= last; p = Primes.nextPrime(p + 1)) {
      System.err.println("Searching p = " + p);
      for (HybridEstimate set : ParameterSearch.setsFor(p)) {
        lines.add(List.of(p, set.q(), set.t(), set.level(), describe(set.balance())));
      }
    }
    return lines.isEmpty()
        ? "No set in this range has 128 bits.\n"
        : Markdown.table("p | q | t | Level | The hybrid attack", lines);
  }
}

package org.ntrujca.jmh.failure;

import java.util.ArrayList;
import java.util.List;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.jmh.turns.Markdown;

/** The command that estimates the decryption failure rate of every EESS #1 set. */
public final class FailureReport {
  private FailureReport() {}

  public static void main(String[] args) {
    List<List<?>> rows = new ArrayList<>();
    List<String> neverFailing = new ArrayList<>();
    for (EessSet set : EessSet.ALL) {
      Noise noise = new Noise(set);
      if (noise.canWrap()) {
        rows.add(
            List.of(
                set.name(),
                set.weights().isProductForm() ? "product form" : "flat",
                power(noise.log2Rate()),
                power(noise.log2NormalRate())));
      } else {
        neverFailing.add(set.name());
      }
    }
    Markdown.print(Markdown.table("Set | r and F | Our estimate | Normal approximation", rows));
    Markdown.print("These cannot fail: " + String.join(", ", neverFailing) + ".");
  }

  private static String power(double log2) {
    return "2^−" + Math.round(-log2);
  }
}

package org.ntrujca.trace;

import static java.util.Map.entry;
import static org.ntrujca.trace.Format.Packing.HIGH_BIT_FIRST;
import static org.ntrujca.trace.Format.Packing.LOW_BIT_FIRST;
import static org.ntrujca.trace.Format.Packing.RADIX;
import static org.ntrujca.trace.Format.Packing.WHOLE_BYTES;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One set of every profile, and of every form of key. Where there is a choice, a small one. */
final class Sets {
  static final Map<String, Format> CIPHERS =
      Map.ofEntries(
          entry("ees401ep1", new Format(401, 2048, HIGH_BIT_FIRST)), // flat, SHA-1
          entry("ees439ep1", new Format(439, 2048, HIGH_BIT_FIRST)), // product form, SHA-1
          entry("ees1087ep1", new Format(1087, 2048, HIGH_BIT_FIRST)), // flat, SHA-256
          entry("ees743ep1", new Format(743, 2048, HIGH_BIT_FIRST)), // product form, SHA-256
          entry("ntru743-flat", new Format(743, 2048, HIGH_BIT_FIRST)),
          entry("libntru-ees541ep1", new Format(541, 2048, LOW_BIT_FIRST)), // flat
          entry("libntru-ees443ep1", new Format(443, 2048, LOW_BIT_FIRST)), // product form
          entry("bc-EES1087EP2", new Format(1087, 2048, LOW_BIT_FIRST)),
          entry("bc-APR2011_439", new Format(439, 2048, LOW_BIT_FIRST)),
          entry("bc-APR2011_439_FAST", new Format(439, 2048, LOW_BIT_FIRST)),
          entry("sf-EES1499EP1", new Format(1499, 2048, LOW_BIT_FIRST)), // refuses some messages
          entry("sf-EES1087EP2_FAST", new Format(1087, 2048, LOW_BIT_FIRST)),
          entry("sf-APR2011_439", new Format(439, 2048, LOW_BIT_FIRST)),
          entry("sf-APR2011_743_FAST", new Format(743, 2048, LOW_BIT_FIRST)),
          entry("draft-ees251ep6", new Format(251, 197, WHOLE_BYTES)), // binary, SHA-1
          entry("draft-ees491ep2", new Format(491, 967, WHOLE_BYTES)), // product form, SHA-256
          entry("iit-467-3911", new Format(467, 3911, HIGH_BIT_FIRST)),
          entry("iit-467-3911-radix", new Format(467, 3911, RADIX)),
          entry("iit-467-3911-salsa20", new Format(467, 3911, HIGH_BIT_FIRST)),
          entry("iit-467-3911-salsa20-radix", new Format(467, 3911, RADIX)),
          entry("iit-467-3911-snow2", new Format(467, 3911, HIGH_BIT_FIRST)),
          entry("iit-467-3911-snow2-radix", new Format(467, 3911, RADIX)));

  static final List<String> KEMS =
      List.of("sntrup761", "sntrup4591761", "ntrulpr653", "ntruhps2048509", "ntruhrss701");

  /** Key generation is long, so of the sets that share its code only one is here. */
  static final List<String> KINDS_OF_KEY =
      List.of(
          "ees401ep1",
          "ees1087ep1",
          "ees743ep1",
          "ntru743-flat",
          "libntru-ees541ep1",
          "libntru-ees443ep1",
          "bc-APR2011_439",
          "bc-APR2011_439_FAST",
          "sf-APR2011_743_FAST",
          "draft-ees251ep6",
          "draft-ees491ep2",
          "iit-467-3911-radix",
          "sntrup761",
          "sntrup4591761",
          "ntrulpr653",
          "ntruhps2048509",
          "ntruhrss701");

  private Sets() {}

  static Stream<String> all() {
    return Stream.concat(CIPHERS.keySet().stream().sorted(), KEMS.stream());
  }
}

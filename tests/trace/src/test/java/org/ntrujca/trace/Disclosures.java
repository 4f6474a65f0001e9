package org.ntrujca.trace;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ntrujca.trace.Disclosure.Kind;
import org.ntrujca.trace.recorder.Site;

/** The sites at which traces may differ, and a record of those at which they did. */
final class Disclosures {
  private final List<Disclosure> entries;
  private final Map<Site, Optional<Disclosure>> bySite = new HashMap<>();
  private final Set<Disclosure> used = new HashSet<>();

  Disclosures(List<Disclosure> entries) {
    this.entries = entries;
  }

  boolean lists(Kind kind, Site site) {
    return entryFor(site).filter(entry -> entry.kind() == kind).isPresent();
  }

  void noteDifferenceAt(Site site) {
    entryFor(site).ifPresent(used::add);
  }

  /**
   * The entries that should go. Public code must have made a difference to be listed. A secret may
   * be revealed too seldom for that, so there it is enough to quote one line that has a probe.
   */
  List<Disclosure> stale() {
    return entries.stream()
        .filter(entry -> entry.kind() == Kind.PUBLIC ? !used.contains(entry) : lines(entry) != 1)
        .toList();
  }

  private Optional<Disclosure> entryFor(Site site) {
    return bySite.computeIfAbsent(
        site, unused -> entries.stream().filter(entry -> entry.covers(site)).findFirst());
  }

  private static long lines(Disclosure entry) {
    return Site.all().stream().filter(entry::covers).map(Site::line).distinct().count();
  }
}

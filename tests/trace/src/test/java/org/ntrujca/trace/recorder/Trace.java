package org.ntrujca.trace.recorder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the probes saw during one call, in order.
 *
 * <p>A key generation has tens of millions of events, nearly all in loops. So a value is stored
 * only if it breaks the arithmetic progression of the last two at its site. That loses nothing: two
 * runs with the same past expect the same value, and where they first differ, one at least stores.
 */
public final class Trace {
  /** A stored event. Its time is the number of events before it, stored or not. */
  private record Surprise(long time, Site site, int value) {}

  /** What one site has seen. */
  private static final class History {
    final Site site;
    final boolean ignored;
    int last = Integer.MIN_VALUE;
    int stride;

    /** A hash of all values, kept if the site is ignored. */
    int digest;

    History(Site site, boolean ignored) {
      this.site = site;
      this.ignored = ignored;
    }
  }

  /** Follows the last event, with a hash of the order in which the sites were passed. */
  private static final Site END = new Site("Trace", "of", "Trace.java", 0, "the end of the run");

  private final Predicate<Site> ignored;
  private final List<Surprise> surprises = new ArrayList<>();
  private History[] histories = {};
  private long time;
  private int path;
  private Object result;

  private Trace(Predicate<Site> ignored) {
    this.ignored = ignored;
  }

  /** Makes the call, and records what this thread does in it, except at the ignored sites. */
  public static Trace of(Callable<?> call, Predicate<Site> ignored) throws Exception {
    Trace trace = new Trace(ignored);
    trace.result = Probe.recordInto(trace, call);
    trace.surprises.add(new Surprise(trace.time, END, trace.path));
    return trace;
  }

  /** What the call returned. */
  public Object result() {
    return result;
  }

  /** The site of the first event in which this trace and another differ. */
  public Optional<Site> partingFrom(Trace other) {
    for (int i = 0; i < surprises.size(); i++) {
      Surprise mine = surprises.get(i);
      Surprise theirs = other.surprises.get(i);
      if (!mine.equals(theirs)) {
        return Optional.of((mine.time <= theirs.time ? mine : theirs).site);
      }
    }
    return Optional.empty();
  }

  /** The ignored sites at which this trace and another saw different things. */
  public Stream<Site> ignoredDifferencesFrom(Trace other) {
    return IntStream.range(0, Math.min(histories.length, other.histories.length))
        .filter(site -> histories[site] != null && other.histories[site] != null)
        .filter(site -> histories[site].digest != other.histories[site].digest)
        .mapToObj(Site::numbered);
  }

  void add(int value, int site) {
    History history = site < histories.length ? histories[site] : null;
    if (history == null) {
      history = startHistory(site);
    }
    if (history.ignored) {
      history.digest = 31 * history.digest + value;
      return;
    }
    if (value - history.last != history.stride) {
      surprises.add(new Surprise(time, history.site, value));
      history.stride = value - history.last;
    }
    history.last = value;
    path = 31 * path + site;
    time++;
  }

  private History startHistory(int number) {
    if (number >= histories.length) {
      histories = Arrays.copyOf(histories, 2 * number + 1);
    }
    Site site = Site.numbered(number);
    histories[number] = new History(site, ignored.test(site));
    return histories[number];
  }
}

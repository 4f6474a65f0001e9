package org.ntrujca.trace.recorder;

import java.util.ArrayList;
import java.util.List;

/**
 * The place of one probe.
 *
 * @param type the class's name, with slashes
 * @param observed what the probe records, such as "an array index"
 */
public record Site(String type, String method, String file, int line, String observed) {
  private static final List<Site> ALL = new ArrayList<>();

  /** Returns the number by which the probe names its site. */
  static synchronized int register(Site site) {
    ALL.add(site);
    return ALL.size() - 1;
  }

  /** The sites of every class that has been loaded so far. */
  public static synchronized List<Site> all() {
    return List.copyOf(ALL);
  }

  static synchronized Site numbered(int number) {
    return ALL.get(number);
  }

  /** The class without its package, and the method. */
  public String shortName() {
    return type.substring(type.lastIndexOf('/') + 1) + "." + method;
  }

  /** The source file, from the root of the packages. */
  public String sourcePath() {
    return type.substring(0, type.lastIndexOf('/') + 1) + file;
  }

  /** Ends like a line of a stack trace, so that an IDE makes it a link. */
  @Override
  public String toString() {
    return "%s at %s.%s(%s:%d)".formatted(observed, type.replace('/', '.'), method, file, line);
  }
}

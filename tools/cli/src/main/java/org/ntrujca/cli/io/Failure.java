package org.ntrujca.cli.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** An error whose message is complete and meant for the user. It can pass through streams. */
public final class Failure extends IOException {
  private static final long serialVersionUID = 1;

  private final boolean usage;

  public Failure(String message) {
    this(message, false);
  }

  private Failure(String message, boolean usage) {
    super(message);
    this.usage = usage;
  }

  /** The command line is at fault, whatever the files hold. */
  public static Failure usage(String message) {
    return new Failure(message, true);
  }

  /** Such as "cannot read key.pem: Permission denied". */
  static Failure cannot(String verb, Object name, IOException cause) {
    return cause instanceof Failure failure
        ? failure
        : new Failure("cannot " + verb + " " + name + ": " + reason(cause));
  }

  public boolean isUsage() {
    return usage;
  }

  /** The same error, with the place where it arose in front. */
  public Failure at(String place) {
    return usage ? this : new Failure(place + ": " + getMessage());
  }

  private static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (e instanceof AccessDeniedException) {
      return "Permission denied";
    }
    String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
    return reason != null ? reason : e.getClass().getSimpleName();
  }
}

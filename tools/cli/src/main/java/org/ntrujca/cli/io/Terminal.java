package org.ntrujca.cli.io;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The person at the keyboard, if there is one. */
public interface Terminal {
  boolean isStandardOutput();

  boolean isStandardError();

  /** Whether a character device is a terminal. */
  boolean isDevice(Path device);

  /** Reads a line without showing it. Null if there is no terminal to ask on. */
  char @Nullable [] askSecret(String prompt) throws IOException;
}

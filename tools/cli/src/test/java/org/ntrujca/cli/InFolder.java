package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test whose folder starts with {@code key.pem} and {@code pub.pem}. */
abstract class InFolder {
  @TempDir Path folder;
  Cli cli;

  @BeforeEach
  void writeKeys() throws IOException {
    cli = new Cli(folder);
    cli.write("key.pem", Samples.PRIVATE);
    cli.write("pub.pem", Samples.PUBLIC);
  }
}

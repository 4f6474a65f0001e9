package org.ntrujca.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.ntrujca.cli.io.Host;
import picocli.CommandLine.TypeConversionException;

/** Turns an argument into a path that names the same file, where {@link Path#of} would not. */
final class FileNames {
  private FileNames() {}

  static Path parse(String name) {
    requireLegible(name, "the name '" + name + "'");
    try {
      // A path forgets a last separator, which says that the name is a folder's.
      Path path = Path.of(name.endsWith("/") || name.endsWith(File.separator) ? name + "." : name);
      if (!path.isAbsolute() && !name.equals("-")) {
        requireLegible(System.getProperty("user.dir"), "the name of the current folder");
      }
      return path;
    } catch (InvalidPathException e) {
      throw new TypeConversionException("'" + name + "' is no file's name: " + e.getReason());
    }
  }

  private static void requireLegible(String name, String what) {
    if (name.indexOf(Host.UNDECODED) >= 0) {
      throw new TypeConversionException(
          what
              + " has characters that this locale cannot read;"
              + " set LC_ALL to a locale of its encoding, such as C.UTF-8 for UTF-8");
    }
  }
}

package org.ntrujca.avx2;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.KernelLoader;

/** Loads the library from this jar, and offers the kernel if the CPU can run it. */
public final class Avx2Loader implements KernelLoader {
  @Override
  public Kernel load() throws UnavailableException {
    try (InputStream library = Avx2Loader.class.getResourceAsStream("libntru-linux-x86-64.so")) {
      if (library == null) {
        throw new UnavailableException("this ntru-avx2 jar was built without its library");
      }
      Path file = Files.createTempFile("libntru", ".so");
      Files.copy(library, file, StandardCopyOption.REPLACE_EXISTING);
      System.load(file.toString());
      Files.delete(file);
    } catch (IOException e) {
      throw new UnavailableException("its library cannot be written (" + e + ")");
    }
    String missing = Library.missingCpuFeature();
    if (missing != null) {
      throw new UnavailableException("this CPU lacks " + missing);
    }
    return new Avx2Kernel();
  }
}

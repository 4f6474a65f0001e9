package org.ntrujca.avx2;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.KernelLoader;

/** Loads the library from this jar, and offers the kernel if this machine can run it. */
public final class Avx2Loader implements KernelLoader {
  private static final String FOLDER_PROPERTY = "org.ntrujca.tmpdir";
  private static final String FOLDER_ADVICE = "; -D" + FOLDER_PROPERTY + " names another folder";

  /** With the value false, this shows the speed of a CPU that lacks the SHA extensions. */
  private static final String SHA_PROPERTY = "org.ntrujca.shaExtensions";

  /**
   * An attempt that follows an interrupted one must not link a second copy: the native methods
   * could then be split between two, each with a shelf of its own.
   */
  private static volatile boolean linked;

  @Override
  public Kernel load(String providerVersion) throws UnavailableException {
    Platform platform = Platform.current();
    byte[] library = readLibrary(platform);
    if (!linked) {
      link(library, platform);
    }

    // These two are compiled for plain x86-64, and loading the library runs none of its code.
    String version = Library.version();
    if (!version.equals(providerVersion)) {
      throw new UnavailableException(
          "ntru-avx2 has version " + version + ", but the provider has " + providerVersion);
    }
    String missing = Library.missingCpuFeature();
    if (missing != null) {
      throw new UnavailableException("this CPU lacks " + missing);
    }
    return new Avx2Kernel(!"false".equals(System.getProperty(SHA_PROPERTY)));
  }

  private static byte[] readLibrary(Platform platform) throws UnavailableException {
    try (InputStream library = Avx2Loader.class.getResourceAsStream(platform.library)) {
      if (library == null) {
        throw new UnavailableException(
            "this ntru-avx2 jar has no library, which is built only " + platform.howBuilt);
      }
      return library.readAllBytes();
    } catch (IOException e) {
      throw new UnavailableException("its library cannot be read from the jar (" + e + ")");
    }
  }

  /**
   * The JVM links only files, and gives each file to one class loader. So every loader has a copy
   * of its own, which on Linux stays mapped after it is deleted.
   */
  private static void link(byte[] library, Platform platform) throws UnavailableException {
    String name = System.getProperty(FOLDER_PROPERTY, "");
    File folder = new File(name.isBlank() ? System.getProperty("java.io.tmpdir") : name);
    try (TemporaryFile copy = TemporaryFile.in(folder, platform)) {
      copy.write(library);
      loadFile(copy.path());
    } catch (IOException e) {
      throw new UnavailableException(
          "its library cannot be written to " + folder + " (" + e + ")" + FOLDER_ADVICE);
    } catch (UnsatisfiedLinkError e) {
      throw new UnavailableException(
          "its library cannot be loaded from "
              + folder
              + ", which may be mounted noexec ("
              + e.getMessage()
              + ")"
              + FOLDER_ADVICE);
    }
  }

  @SuppressWarnings("restricted") // From JDK 24 on, the user grants or denies this call.
  private static void loadFile(String path) throws UnavailableException {
    try {
      System.load(path);
      linked = true;
    } catch (IllegalCallerException e) {
      Module module = Avx2Loader.class.getModule();
      throw new UnavailableException(
          "native access is denied; allow it with --enable-native-access="
              + (module.isNamed() ? module.getName() : "ALL-UNNAMED"));
    }
  }
}

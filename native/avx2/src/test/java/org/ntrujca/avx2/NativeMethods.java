package org.ntrujca.avx2;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.ntrujca.support.Project;

/** Finds the module's native methods, so that no test can overlook a new one. */
final class NativeMethods {
  private NativeMethods() {}

  /** By names such as {@code Library.version}. */
  static Map<String, Method> all() throws IOException {
    Map<String, Method> methods = new TreeMap<>();
    Path folder = Project.path("native/avx2/target/classes/org/ntrujca/avx2");
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[A-Z]*.class")) {
      for (Path file : files) {
        String type = file.getFileName().toString().replace(".class", "");
        for (Method method : withoutInitialising(type).getDeclaredMethods()) {
          if (Modifier.isNative(method.getModifiers())) {
            method.setAccessible(true);
            methods.put(type + "." + method.getName(), method);
          }
        }
      }
    }
    return methods;
  }

  private static Class<?> withoutInitialising(String type) {
    return Class.forName(Library.class.getModule(), Library.class.getPackageName() + "." + type);
  }
}

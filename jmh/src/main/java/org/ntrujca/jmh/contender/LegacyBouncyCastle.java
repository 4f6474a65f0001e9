package org.ntrujca.jmh.contender;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The {@code NTRUEngine} of Bouncy Castle 1.81, in a class loader of its own, since later versions
 * lack it. Reflection adds some nanoseconds to operations of over 100 µs.
 */
final class LegacyBouncyCastle {
  private static final String CRYPTO = "org.bouncycastle.crypto.";
  private static final String NTRU = "org.bouncycastle.pqc.legacy.crypto.ntru.NTRU";

  private LegacyBouncyCastle() {}

  static Contender load(String set) throws ReflectiveOperationException, IOException {
    ClassLoader jar = new URLClassLoader(new URL[] {jar()}, ClassLoader.getPlatformClassLoader());

    Class<?> sets = jar.loadClass(NTRU + "EncryptionKeyGenerationParameters");
    Class<?> generators = jar.loadClass(NTRU + "EncryptionKeyPairGenerator");
    Object generator = generators.getConstructor().newInstance();
    generators
        .getMethod("init", jar.loadClass(CRYPTO + "KeyGenerationParameters"))
        .invoke(generator, sets.getField(set).get(null));
    Method generate = generators.getMethod("generateKeyPair");
    Object keys = generate.invoke(generator);

    Class<?> engine = jar.loadClass(NTRU + "Engine");
    Method init =
        engine.getMethod("init", boolean.class, jar.loadClass(CRYPTO + "CipherParameters"));
    Method process = engine.getMethod("processBlock", byte[].class, int.class, int.class);
    Object encryptor = engine.getConstructor().newInstance();
    Object decryptor = engine.getConstructor().newInstance();
    init.invoke(encryptor, true, keys.getClass().getMethod("getPublic").invoke(keys));
    init.invoke(decryptor, false, keys.getClass().getMethod("getPrivate").invoke(keys));
    return new Contender(
        () -> generate.invoke(generator),
        message -> (byte[]) process.invoke(encryptor, message, 0, message.length),
        ciphertext -> (byte[]) process.invoke(decryptor, ciphertext, 0, ciphertext.length));
  }

  /** The build copies it into {@code lib}, beside {@code benchmarks.jar}. */
  private static URL jar() throws IOException {
    URL own = Contender.class.getProtectionDomain().getCodeSource().getLocation();
    Path jar = Path.of(URI.create(own.toString())).resolveSibling("lib/bcprov-1.81.jar");
    if (!Files.isRegularFile(jar)) {
      throw new FileNotFoundException(jar + " is missing: run benchmarks.jar where it was built");
    }
    return jar.toUri().toURL();
  }
}

package org.ntrujca.jmh.contender;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import org.ntrujca.jmh.Jars;

/**
 * The {@code NTRUEngine} of Bouncy Castle 1.81, in a class loader of its own, since later versions
 * lack it. Reflection adds some nanoseconds to operations of over 100 µs.
 */
final class LegacyBouncyCastle implements Contender {
  private static final String CRYPTO = "org.bouncycastle.crypto.";
  private static final String NTRU = "org.bouncycastle.pqc.legacy.crypto.ntru.";

  private final ClassLoader loader;
  private final Object generator;
  private final Method generateKeyPair;
  private final Method processBlock;
  private final Object encryptor;
  private final Object decryptor;

  LegacyBouncyCastle(String set) throws ReflectiveOperationException, IOException {
    URL[] jar = {Jars.named("bcprov-1.81").toUri().toURL()};
    loader = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader());

    Object parameters =
        type(NTRU + "NTRUEncryptionKeyGenerationParameters").getField(set).get(null);
    generator = type(NTRU + "NTRUEncryptionKeyPairGenerator").getConstructor().newInstance();
    generator
        .getClass()
        .getMethod("init", type(CRYPTO + "KeyGenerationParameters"))
        .invoke(generator, parameters);
    generateKeyPair = generator.getClass().getMethod("generateKeyPair");

    Class<?> engine = type(NTRU + "NTRUEngine");
    Method init = engine.getMethod("init", boolean.class, type(CRYPTO + "CipherParameters"));
    processBlock = engine.getMethod("processBlock", byte[].class, int.class, int.class);
    encryptor = engine.getConstructor().newInstance();
    decryptor = engine.getConstructor().newInstance();

    Object keys = generateKeyPair.invoke(generator);
    init.invoke(encryptor, true, keys.getClass().getMethod("getPublic").invoke(keys));
    init.invoke(decryptor, false, keys.getClass().getMethod("getPrivate").invoke(keys));
  }

  @Override
  public Object generate() throws ReflectiveOperationException {
    return generateKeyPair.invoke(generator);
  }

  @Override
  public byte[] encrypt(byte[] message) throws ReflectiveOperationException {
    return (byte[]) processBlock.invoke(encryptor, message, 0, message.length);
  }

  @Override
  public byte[] decrypt(byte[] ciphertext) throws ReflectiveOperationException {
    return (byte[]) processBlock.invoke(decryptor, ciphertext, 0, ciphertext.length);
  }

  private Class<?> type(String name) throws ClassNotFoundException {
    return loader.loadClass(name);
  }
}

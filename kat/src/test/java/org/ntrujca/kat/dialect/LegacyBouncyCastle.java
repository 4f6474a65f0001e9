package org.ntrujca.kat.dialect;

import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.stream.Stream;
import org.ntrujca.kernels.dialect.RawKeys;

/** The {@code NTRUEngine} of Bouncy Castle 1.81, by reflection into a class loader of its own. */
final class LegacyBouncyCastle implements Peer {
  private static final String CRYPTO = "org.bouncycastle.crypto.";
  private static final String NTRU = "org.bouncycastle.pqc.legacy.crypto.ntru.";

  private final ClassLoader loader;
  private final Object generationParameters;
  private final Object parameters;

  /** Runs the library's own set of this name, starting its index generator with so many calls. */
  LegacyBouncyCastle(ClassLoader loader, String name, int indexCalls)
      throws ReflectiveOperationException {
    this(loader, name);
    parameters.getClass().getField("minCallsR").setInt(parameters, indexCalls);
  }

  LegacyBouncyCastle(ClassLoader loader, String name) throws ReflectiveOperationException {
    this.loader = loader;
    generationParameters =
        loader.loadClass(NTRU + "NTRUEncryptionKeyGenerationParameters").getField(name).get(null);
    parameters = call(generationParameters, "getEncryptionParameters"); // a new object
  }

  @Override
  public RawKeys generate() throws ReflectiveOperationException {
    Object generator = create("NTRUEncryptionKeyPairGenerator");
    generator
        .getClass()
        .getMethod("init", loader.loadClass(CRYPTO + "KeyGenerationParameters"))
        .invoke(generator, generationParameters);
    Object pair = call(generator, "generateKeyPair");
    return new RawKeys(
        (byte[]) call(call(pair, "getPrivate"), "getEncoded"),
        (byte[]) call(call(pair, "getPublic"), "getEncoded"));
  }

  @Override
  public byte[] encrypt(byte[] publicKey, byte[] message) throws ReflectiveOperationException {
    return process(
        true, create("NTRUEncryptionPublicKeyParameters", publicKey, parameters), message);
  }

  @Override
  public Optional<byte[]> decrypt(RawKeys keys, byte[] ciphertext)
      throws ReflectiveOperationException {
    Object key = privateKey(keys);
    try {
      return Optional.of(process(false, key, ciphertext));
    } catch (InvocationTargetException refused) {
      return Optional.empty(); // not all of its refusals are checked exceptions
    }
  }

  @Override
  public boolean canInvert(RawKeys keys) throws ReflectiveOperationException {
    Object key = privateKey(keys);
    return key.getClass().getField("fp").get(key) != null;
  }

  /** What the library writes for a private key that it has read. */
  byte[] reencode(RawKeys keys) throws ReflectiveOperationException {
    return (byte[]) call(privateKey(keys), "getEncoded");
  }

  private Object privateKey(RawKeys keys) throws ReflectiveOperationException {
    return create("NTRUEncryptionPrivateKeyParameters", keys.privateKey, parameters);
  }

  private byte[] process(boolean encrypting, Object key, byte[] input)
      throws ReflectiveOperationException {
    Object engine = create("NTRUEngine");
    engine
        .getClass()
        .getMethod("init", boolean.class, loader.loadClass(CRYPTO + "CipherParameters"))
        .invoke(engine, encrypting, key);
    return (byte[])
        engine
            .getClass()
            .getMethod("processBlock", byte[].class, int.class, int.class)
            .invoke(engine, input, 0, input.length);
  }

  private Object create(String type, Object... arguments) throws ReflectiveOperationException {
    Class<?>[] types = Stream.of(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    return loader.loadClass(NTRU + type).getConstructor(types).newInstance(arguments);
  }

  private static Object call(Object target, String method) throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }
}

package org.ntrujca.kat.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import net.sf.ntru.encrypt.EncryptionKeyPair;
import net.sf.ntru.encrypt.EncryptionParameters;
import net.sf.ntru.encrypt.EncryptionPrivateKey;
import net.sf.ntru.encrypt.EncryptionPublicKey;
import net.sf.ntru.encrypt.NtruEncrypt;
import net.sf.ntru.exception.NtruException;
import net.sf.ntru.polynomial.IntegerPolynomial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.family.sves.dialect.DialectSet.Library;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Providers;
import org.ntrujca.kernels.dialect.Dialects;
import org.ntrujca.kernels.dialect.RawKeys;
import org.ntrujca.support.Vector;

/** Against net.sf.ntru 1.2. */
class SfNtruLiveTest extends LiveContract {
  private static final int PRIVATE_HEADER_LENGTH = 5;

  @Override
  List<DialectSet> sets() {
    return Dialects.setsOf(Library.SF_NTRU);
  }

  @Override
  boolean ignoresSpareTrit(DialectSet set) {
    return true;
  }

  @Override
  Peer peer(DialectSet set) throws ReflectiveOperationException {
    return peer(parameters(set));
  }

  @ParameterizedTest
  @MethodSource("sets")
  void theirKeyPairImportsAsItIs(DialectSet set) throws Exception {
    Vector vector = Dialects.vector(set.name());
    byte[] pair = pairOf(new RawKeys(vector.bytes("sk"), vector.bytes("pk"))).getEncoded();
    assertThat(Providers.importPrivate(Backend.JAVA, set.name(), pair, null))
        .isEqualTo(Dialects.privateKey(Backend.JAVA, vector));
  }

  @ParameterizedTest
  @MethodSource("plainSets")
  void theyCanInvertEveryKeyThatWeMake(DialectSet set) throws Exception {
    assertInvertsOurKeys(set);
  }

  @Test
  void refillsAgree() throws Exception {
    byte[] identifier = {0, 7, 101};
    EncryptionParameters oneCall =
        new EncryptionParameters(
            439, 2048, 146, 130, 126, 128, 12, 1, 9, true, identifier, true, false, "SHA-256");
    exchangeWithRefills(withIndexCalls("sf-APR2011_439", 1, 885), peer(oneCall));
  }

  private static EncryptionParameters parameters(DialectSet set)
      throws ReflectiveOperationException {
    return (EncryptionParameters)
        EncryptionParameters.class.getField(Dialects.ownName(set)).get(null);
  }

  private static EncryptionKeyPair pairOf(RawKeys keys) {
    return new EncryptionKeyPair(
        new EncryptionPrivateKey(keys.privateKey), new EncryptionPublicKey(keys.publicKey));
  }

  private static Peer peer(EncryptionParameters parameters) {
    NtruEncrypt library = new NtruEncrypt(parameters);
    return new Peer() {
      @Override
      public RawKeys generate() {
        EncryptionKeyPair pair = library.generateKeyPairSingleThread();
        return new RawKeys(pair.getPrivate().getEncoded(), pair.getPublic().getEncoded());
      }

      @Override
      public byte[] encrypt(byte[] publicKey, byte[] message) {
        return library.encrypt(message, new EncryptionPublicKey(publicKey));
      }

      @Override
      public Optional<byte[]> decrypt(RawKeys keys, byte[] ciphertext) {
        try {
          return Optional.of(library.decrypt(ciphertext, pairOf(keys)));
        } catch (NtruException refused) {
          return Optional.empty();
        }
      }

      @Override
      public boolean canInvert(RawKeys keys) {
        byte[] f =
            Arrays.copyOfRange(keys.privateKey, PRIVATE_HEADER_LENGTH, keys.privateKey.length);
        return IntegerPolynomial.fromBinary3Tight(f, parameters.N).invertF3() != null;
      }
    };
  }
}

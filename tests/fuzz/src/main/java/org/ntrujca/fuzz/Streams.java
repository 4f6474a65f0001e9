package org.ntrujca.fuzz;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** NTRUStream. Only a genuine one opens, in pieces of any size and among other keys alike. */
final class Streams implements Target {
  private static final List<NtruParameterSpec> SETS = Samples.STANDARD_SETS;
  private static final int CHUNK_LENGTH = 65_536;
  private static final byte[] AAD = {};

  /** Of the first set, and not the sample's own. */
  private static final PrivateKey DECOY =
      Ntru.generateKeyPair(SETS.get(0), Samples.random(new byte[1])).getPrivate();

  @Override
  public List<byte[]> seeds() throws IOException, GeneralSecurityException {
    List<byte[]> seeds = new ArrayList<>();
    for (NtruParameterSpec set : SETS) {
      seeds.add(Input.of(seal(set, new byte[0]), SETS.indexOf(set), 0, 0));
      seeds.add(Input.of(seal(set, Samples.MESSAGE), SETS.indexOf(set), 10, 10));
    }
    seeds.add(Input.of(seal(SETS.get(0), new byte[CHUNK_LENGTH + 1]), 0, 100, 100));
    return seeds;
  }

  @Override
  public boolean accepts(byte[] bytes) throws IOException, GeneralSecurityException {
    Input input = new Input(bytes);
    NtruParameterSpec set = input.choose(SETS);
    int pieceLength = 1 + input.nextByte() * input.nextByte();
    byte[] stream = input.rest();
    PrivateKey key = Samples.keys(set).getPrivate();

    ByteArrayOutputStream byCipher = new ByteArrayOutputStream();
    ByteArrayOutputStream byFacade = new ByteArrayOutputStream();
    boolean opened = opensByCipher(key, stream, pieceLength, byCipher);
    Target.check(opened == opensByFacade(key, stream, byFacade), "Cipher and facade disagree");
    if (opened) {
      byte[] plaintext = byCipher.toByteArray();
      Target.check(Arrays.equals(plaintext, byFacade.toByteArray()), "The plaintexts differ");
      Target.check(Arrays.equals(stream, seal(set, plaintext)), "A changed stream opens");
    }
    return opened;
  }

  static byte[] seal(NtruParameterSpec set, byte[] plaintext) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("NTRUStream", Samples.PROVIDER);
    cipher.init(Cipher.ENCRYPT_MODE, Samples.keys(set).getPublic(), Samples.random());
    return cipher.doFinal(plaintext);
  }

  private static boolean opensByCipher(
      PrivateKey key, byte[] stream, int pieceLength, ByteArrayOutputStream plaintext)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("NTRUStream", Samples.PROVIDER);
    cipher.init(Cipher.DECRYPT_MODE, key);
    int start = 0;
    for (; stream.length - start > pieceLength; start += pieceLength) {
      plaintext.writeBytes(cipher.update(stream, start, pieceLength));
    }
    try {
      plaintext.writeBytes(cipher.doFinal(stream, start, stream.length - start));
      return true;
    } catch (AEADBadTagException e) {
      return Target.refused(e);
    }
  }

  private static boolean opensByFacade(PrivateKey key, byte[] stream, OutputStream plaintext)
      throws GeneralSecurityException {
    try (InputStream in =
        Ntru.decrypting(List.of(DECOY, key), new ByteArrayInputStream(stream), AAD)) {
      in.transferTo(plaintext);
      return true;
    } catch (IOException e) {
      Target.check(e.getCause() instanceof AEADBadTagException, "The cause is not a bad tag");
      return Target.refused(e);
    }
  }
}

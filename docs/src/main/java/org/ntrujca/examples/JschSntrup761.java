package org.ntrujca.examples;

import com.jcraft.jsch.JSch;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** The post-quantum half of JSch's key exchange. JSch makes an instance for each exchange. */
public final class JschSntrup761 implements com.jcraft.jsch.KEM {
  private static final NtruProvider PROVIDER = new NtruProvider();

  @SuppressWarnings("NullAway.Init") // JSch calls init first.
  private KeyPair keys;

  @Override
  public void init() {
    keys = Ntru.generateKeyPair(NtruParameterSpec.SNTRUP761);
  }

  @Override
  public byte[] getPublicKey() throws GeneralSecurityException {
    return KeyFactory.getInstance("SNTRUP", PROVIDER)
        .getKeySpec(keys.getPublic(), NtruPublicKeySpec.class)
        .getEncoded();
  }

  @Override
  public byte[] decapsulate(byte[] ciphertext) throws GeneralSecurityException {
    return Ntru.decapsulate(keys.getPrivate(), ciphertext);
  }

  /** Makes later sessions prefer this exchange, under either of its names, to all others. */
  public static void install() {
    JSch.setConfig("sntrup761", JschSntrup761.class.getName());
    JSch.setConfig(
        "kex",
        "sntrup761x25519-sha512,sntrup761x25519-sha512@openssh.com," + JSch.getConfig("kex"));
  }
}

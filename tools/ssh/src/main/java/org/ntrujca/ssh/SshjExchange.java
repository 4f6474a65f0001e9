package org.ntrujca.ssh;

import com.hierynomus.sshj.userauth.certificate.Certificate;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import net.schmizz.sshj.common.Buffer;
import net.schmizz.sshj.common.DisconnectReason;
import net.schmizz.sshj.common.KeyType;
import net.schmizz.sshj.common.Message;
import net.schmizz.sshj.common.SSHPacket;
import net.schmizz.sshj.common.SSHRuntimeException;
import net.schmizz.sshj.signature.Signature;
import net.schmizz.sshj.transport.Transport;
import net.schmizz.sshj.transport.TransportException;
import net.schmizz.sshj.transport.digest.SHA512;
import net.schmizz.sshj.transport.kex.KeyExchangeBase;
import org.bouncycastle.math.ec.rfc7748.X25519;

/**
 * The client's side of the exchange, as in RFC 4253 and RFC 5656 but for the three values:
 *
 * <pre>
 * Q_C = sntrup761 public key || X25519 public key
 * Q_S = sntrup761 ciphertext || X25519 public key
 * K   = SHA-512(sntrup761 secret || X25519 secret), hashed as a string and not as a number
 * </pre>
 */
final class SshjExchange extends KeyExchangeBase {
  private static final SecureRandom RANDOM = new SecureRandom();

  private final Sntrup761 kemKey = new Sntrup761();
  private final byte[] scalar = new byte[X25519.SCALAR_SIZE];
  private final byte[] qC;
  private byte[] k = {};

  SshjExchange() {
    super(new SHA512());
    qC = Arrays.copyOf(kemKey.publicKey(), Sntrup761.PUBLIC_KEY_LENGTH + X25519.POINT_SIZE);
    X25519.generatePrivateKey(RANDOM, scalar);
    X25519.generatePublicKey(scalar, 0, qC, Sntrup761.PUBLIC_KEY_LENGTH);
  }

  @Override
  public void init(Transport transport, String vS, String vC, byte[] iS, byte[] iC)
      throws GeneralSecurityException, TransportException {
    super.init(transport, vS, vC, iS, iC);
    digest.init();
    transport.write(new SSHPacket(Message.KEXDH_INIT).putBytes(qC));
  }

  @Override
  public boolean next(Message message, SSHPacket reply)
      throws GeneralSecurityException, TransportException {
    require(message == Message.KEXDH_31, "Unexpected packet: " + message);
    try {
      byte[] kS = reply.readBytes();
      byte[] qS = reply.readBytes();
      byte[] signature = reply.readBytes();
      hostKey = new Buffer.PlainBuffer(kS).readPublicKey();
      k = sharedSecret(qS);
      H =
          hash(
              initializedBuffer()
                  .putString(kS)
                  .putBytes(qC)
                  .putBytes(qS)
                  .putBytes(k)
                  .getCompactData());
      verifyHost(kS, signature);
      return true;
    } catch (Buffer.BufferException | SSHRuntimeException e) {
      throw new TransportException(DisconnectReason.KEY_EXCHANGE_FAILED, e);
    }
  }

  /**
   * sshj takes K as a number, whose bytes would lose a leading zero or gain one. It asks only for
   * those bytes, so this number gives the string's.
   */
  @Override
  public BigInteger getK() {
    return new BigInteger("0") {
      private static final long serialVersionUID = 1;

      @Override
      public byte[] toByteArray() {
        return k.clone();
      }
    };
  }

  private byte[] sharedSecret(byte[] qS) throws GeneralSecurityException, TransportException {
    int point = Sntrup761.CIPHERTEXT_LENGTH;
    require(qS.length == point + X25519.POINT_SIZE, "The server's key has the wrong length");
    byte[] kemSecret = kemKey.decapsulate(Arrays.copyOf(qS, point));
    byte[] both = Arrays.copyOf(kemSecret, kemSecret.length + X25519.POINT_SIZE);
    try {
      boolean isNotZero = X25519.calculateAgreement(scalar, 0, qS, point, both, kemSecret.length);
      require(isNotZero, "The server's X25519 key has a small order");
      return hash(both);
    } finally {
      Arrays.fill(scalar, (byte) 0);
      Arrays.fill(kemSecret, (byte) 0);
      Arrays.fill(both, (byte) 0);
    }
  }

  /** That the host's key signed this exchange. Whether the key is known, sshj checks next. */
  private void verifyHost(byte[] kS, byte[] signature)
      throws TransportException, Buffer.BufferException {
    Signature verifier = trans.getHostKeyAlgorithm().newSignature();
    verifier.initVerify(
        hostKey instanceof Certificate<?> certificate ? certificate.getKey() : hostKey);
    verifier.update(H);
    require(verifier.verify(signature), "KeyExchange signature verification failed");

    if (hostKey instanceof Certificate<?> certificate
        && trans.getConfig().isVerifyHostKeyCertificates()) {
      String fault =
          KeyType.CertUtils.verifyHostCertificate(kS, certificate, trans.getRemoteHost());
      require(fault == null, "KeyExchange certificate check failed: " + fault);
    }
  }

  private byte[] hash(byte[] data) {
    digest.update(data, 0, data.length);
    return digest.digest();
  }

  private static void require(boolean condition, String complaint) throws TransportException {
    if (!condition) {
      throw new TransportException(DisconnectReason.KEY_EXCHANGE_FAILED, complaint);
    }
  }
}

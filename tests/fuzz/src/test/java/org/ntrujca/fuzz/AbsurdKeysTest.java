package org.ntrujca.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;

import java.nio.ByteBuffer;
import java.security.Key;
import java.security.KeyFactory;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;
import org.ntrujca.support.Jdk;
import org.ntrujca.support.Run;

/** Keys that no mutation would reach, on a small heap and with Bouncy Castle's own guard lifted. */
class AbsurdKeysTest {
  private static final int HUGE = 8 << 20;

  @Test
  void eachIsRefusedForItsCause() {
    Run run =
        Run.of(
            Jdk.currentJava(),
            "-Xmx64m",
            "-Xss256k",
            "-Dorg.bouncycastle.asn1.max_cons_depth=" + Integer.MAX_VALUE,
            "-cp",
            System.getProperty("java.class.path"),
            Importer.class.getName());
    String tooLong = "The key has " + HUGE + " bytes; the limit is 65536";
    String tooDeep = "The key is nested more than 16 deep";
    assertThat(run.output().lines())
        .containsExactly(
            tooLong,
            tooLong,
            tooLong,
            tooLong,
            tooLong,
            tooDeep,
            tooDeep,
            tooDeep,
            tooDeep,
            "The key is not a well-formed DER SubjectPublicKeyInfo",
            "Not an NTRU key: its algorithm is 1" + ".1".repeat(39) + "....",
            "Key file: has more than 1048576 bytes",
            "Key file: has more than 1048576 bytes",
            "Key file: the DER is damaged, cut short or nested too deeply");
  }

  static final class Importer {
    private Importer() {}

    public static void main(String[] args) throws Exception {
      byte[] huge = new byte[HUGE];
      refuse(new X509EncodedKeySpec(huge));
      refuse(new PKCS8EncodedKeySpec(huge));
      refuse(new NtruPublicKeySpec(EES743EP1, huge));
      refuse(new NtruPrivateKeySpec(EES743EP1, huge));
      refuse(new NtruPrivateKeySpec(EES743EP1, Samples.rawPrivate(EES743EP1), huge));

      byte[] nested = nested();
      byte[] genuine = Samples.keys(EES743EP1).getPublic().getEncoded();
      AlgorithmIdentifier ours = SubjectPublicKeyInfo.getInstance(genuine).getAlgorithm();
      refuse(new X509EncodedKeySpec(nested));
      refuse(new PKCS8EncodedKeySpec(nested));
      refuse(new X509EncodedKeySpec(new SubjectPublicKeyInfo(ours, nested).getEncoded()));
      refuse(new PKCS8EncodedKeySpec(new PrivateKeyInfo(ours, nested).getEncoded()));

      refuse(new X509EncodedKeySpec(HexFormat.of().parseHex("30847fffffff"))); // claims 2 GiB
      var longOid = new AlgorithmIdentifier(new ASN1ObjectIdentifier("1" + ".1".repeat(4000)));
      refuse(new X509EncodedKeySpec(new SubjectPublicKeyInfo(longOid, genuine).getEncoded()));

      refuse(() -> Ntru.publicKey(huge));
      refuse(() -> Ntru.privateKey(huge));
      refuse(() -> Ntru.publicKey(nested));
    }

    /** As many SEQUENCEs, one within another, as the limit on length leaves room for. */
    private static byte[] nested() {
      ByteBuffer der = ByteBuffer.allocate(65_000);
      while (der.hasRemaining()) {
        der.put((byte) 0x30).put((byte) 0x82).putShort((short) (der.remaining() - Short.BYTES));
      }
      return der.array();
    }

    private static void refuse(KeySpec spec) throws Exception {
      KeyFactory factory = Samples.factory(EES743EP1);
      boolean isPublic = spec instanceof X509EncodedKeySpec || spec instanceof NtruPublicKeySpec;
      refuse(() -> isPublic ? factory.generatePublic(spec) : factory.generatePrivate(spec));
    }

    private static void refuse(Callable<Key> reading) throws Exception {
      try {
        System.out.println(reading.call());
      } catch (InvalidKeySpecException e) {
        System.out.println(e.getMessage());
      }
    }
  }
}

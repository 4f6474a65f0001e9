package org.ntrujca.mutation;

import java.util.List;
import java.util.stream.Stream;

/** What is mutated, and which tests must notice. Names are PIT's globs, below org.ntrujca. */
final class Scope {
  private static final String DECRYPTION_CHECKS =
      """
      family.sves.Sves family.sves.OneStep family.sves.MessageBlock family.sves.PairLayout
      family.sves.BitPacking family.sves.HashBlinding family.sves.HashMask family.sves.BlockSeed*
      family.sves.dialect.LittleEndianPacking family.sves.dialect.CappedLayout
      family.sves.draft.BytePacking family.sves.iit.FixedPacking family.sves.iit.RadixPacking
      jca.BlockOperation$Decryption ring.Masks
      """;

  private static final String IMPLICIT_REJECTION =
      """
      family.prime.Round3Hash family.prime.Round3Kem* family.prime.PaperKem* family.prime.LprimePrivateKey
      family.ntrukem.NtruKemPrivateKey family.ntrukem.Packing family.ntrukem.Phi family.ntrukem.Secrets
      family.ntrukem.Hps family.ntrukem.Hrss jca.KemOperation$Receiver scheme.Workspace
      """;

  private static final String KEY_VALIDATION =
      """
      family.*Scheme family.*Syntax family.sves.SecretCodec family.sves.SvesPrivateKey
      family.sves.dialect.DialectKeys family.sves.draft.IndexList family.sves.iit.TriplePacking
      family.prime.Trapdoor family.prime.SmallCodec family.prime.GroupCodec scheme.RawKeys
      ring.SparsePolynomial encoding.Der encoding.Framing encoding.KeyInfo encoding.KnownHeads*
      jca.KeyEncoding
      """;

  private static final String STREAM =
      """
      stream.Opener stream.Sealer stream.Chunker stream.ChunkCipher stream.Header stream.KeySchedule
      stream.Keyring stream.DecryptingInputStream stream.SealingStream jca.StreamCipher
      """;

  static final List<String> CLASSES =
      qualified(DECRYPTION_CHECKS + IMPLICIT_REJECTION + KEY_VALIDATION + STREAM);

  /** These make keys or messages, or erase them, and so accept nothing. */
  static final List<String> SPARED_METHODS =
      List.of(
          "generate*",
          "assemble",
          "invertOrRedraw",
          "drawF",
          "drawG",
          "drawM",
          "invert",
          "attemptsFor",
          "largestSum",
          "sumWithoutSalt",
          "wipe",
          "eraseDigest");

  /** No result shows a missing wipe. The tests for residue do, in JVMs that PIT cannot reach. */
  static final List<String> SPARED_CALLS = qualified("ring.Wipe");

  /** A subset, since a survivor runs every one that reaches it. */
  static final List<String> TESTS =
      qualified(
          """
          AfterFailureTest CipherTest KeyValidationTest KeysTest RotationTest WeakKeysTest
          encoding.*Test jca.*Test scheme.*Test stream.*Test ring.*Test family.ntrukem.*Test family.prime.*Test
          family.sves.DecryptionChecksTest family.sves.FusedSvesTest family.sves.MessageBlockTest
          family.sves.eess.*Test family.sves.dialect.Capped*Test family.sves.iit.*Test kernels.dialect.*Test kernels.schemes.Draft*Test
          kernels.schemes.KemServiceTest kat.kem.KemVectorsTest kat.JNeoVectorsTest
          kat.frozen.FrozenFormatsTest
          """);

  private Scope() {}

  static List<String> qualified(String names) {
    return Stream.of(names.strip().split("[\\s,]+")).map(name -> "org.ntrujca." + name).toList();
  }
}

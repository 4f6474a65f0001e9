package org.ntrujca.family.sves;

import java.util.List;
import org.ntrujca.kernel.Hash;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.CipherSet;
import org.ntrujca.scheme.Family;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.ParameterSet;

/** What SVES needs to know of a set, whichever profile the set follows. */
public interface SvesSet extends CipherSet {
  String ALGORITHM = "NTRUSVES";

  /** The {@link #weakness} of the sets with 53 to 77 bits by core-SVP. */
  String TOO_SMALL = "its set has under 80 bits of security by the core-SVP estimate";

  /** The family, given the tables of its variants. */
  static Family family(List<List<? extends SvesSet>> tables) {
    return new Family(
        ALGORITHM,
        List.of("NTRUEncrypt"),
        tables.stream().<ParameterSet>flatMap(List::stream).toList(),
        List.of("ees743ep1", "ees443ep1", "ees587ep1"));
  }

  Profile profile();

  /** The weights of the blinding polynomial r. */
  Weights weights();

  /** The least number of times that each trit must occur in the masked message. */
  int dm0();

  /** bLen, in bytes. */
  int saltLength();

  /** pkLen: how many bytes of the packed public key enter the seed of r. */
  int prefixLength();

  /** c: the width of an index candidate in bits. */
  int candidateBits();

  Hash hash();

  /** The three bytes that start the seed of r, as a number. The standard calls them the OID. */
  int identifier();

  /** How many candidates to scan for r, so that they run out less than once in 2^128. */
  int candidates();

  /** How many bytes to scan for the mask, so that they run out less than once in 2^128. */
  int maskBytes();

  /** Each coefficient in as many bits as q needs, unless the set has another packing. */
  @Override
  default int ciphertextLength() {
    return (ring().n() * ring().coefficientBits() + 7) / 8;
  }

  /** Two trits carry three bits; the salt and a length byte come first. */
  @Override
  default int maxMessageLength() {
    return 3 * (ring().n() - 1) / 16 - saltLength() - 1;
  }

  @Override
  default String algorithm() {
    return ALGORITHM;
  }

  @Override
  default KeySyntax syntax() {
    return new NamedSyntax();
  }

  @Override
  default int claimedSecurityBits() {
    return Byte.SIZE * prefixLength();
  }
}

package org.ntrujca.family.sves.iit;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.family.sves.Packing;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Workspace;

/** Each packing has one spelling for each polynomial, and refuses all other bytes. */
class PackingTest {
  static final List<IitSet> FIXED = withFormat(IitSet.Format.FIXED);
  static final List<IitSet> RADIX = withFormat(IitSet.Format.RADIX);

  private static final Conversions CONVERSIONS = PortableKernel.INSTANCE.conversions();

  private final Random random = new Random(2018);

  @ParameterizedTest
  @FieldSource("RADIX")
  void theRadixPackingIsThePolynomialsValueAtQ(IitSet set) {
    Packing packing = new RadixPacking(set);
    for (short[] element : elements(set)) {
      BigInteger value = BigInteger.ZERO;
      for (int i = element.length - 1; i >= 0; i--) {
        value = value.multiply(q(set)).add(BigInteger.valueOf(element[i]));
      }
      assertThat(roundTrip(packing, element))
          .isEqualTo(BigIntegers.asUnsignedByteArray(packing.length(), value));
    }
  }

  @ParameterizedTest
  @FieldSource("RADIX")
  void theRadixPackingIsAsShortAsCanBeAndRefusesIntegersFromQToTheN(IitSet set) {
    Packing packing = new RadixPacking(set);
    BigInteger limit = q(set).pow(set.ring().n());
    assertThat(packing.length()).isEqualTo((limit.bitLength() + 7) / 8);

    BigInteger allOnes = BigInteger.ONE.shiftLeft(8 * packing.length()).subtract(BigInteger.ONE);
    for (BigInteger value : List.of(limit, allOnes)) {
      byte[] packed = BigIntegers.asUnsignedByteArray(packing.length(), value);
      assertThat(packing.unpack(CONVERSIONS, packed, set.ring().zero())).isFalse();
    }
  }

  @ParameterizedTest
  @FieldSource("FIXED")
  void theFixedPackingRefusesQInAnyPlaceAndSpareBits(IitSet set) {
    Packing packing = new FixedPacking(set.ring());
    assertThat(packing.length()).isEqualTo(set.ciphertextLength());
    elements(set).forEach(element -> roundTrip(packing, element));

    byte[] packed = new byte[packing.length()];
    for (int i = 0; i < set.ring().n(); i++) {
      short[] element = set.ring().zero();
      element[i] = (short) set.ring().q();
      packing.pack(CONVERSIONS, element, packed);
      assertThat(packing.unpack(CONVERSIONS, packed, element)).isFalse();
    }
    Arrays.fill(packed, (byte) 0);
    packed[packed.length - 1] = 1;
    assertThat(packing.unpack(CONVERSIONS, packed, set.ring().zero())).isFalse();
  }

  @Test
  void tripleCodesAreThoseOfThePapersTable5() {
    TriplePacking packing = new TriplePacking(3);
    Workspace work = workspace(3);
    assertThat(packing.pack(new short[] {-1, -1, -1}, work)).containsExactly(0b00000_000);
    assertThat(packing.pack(new short[] {1, 0, -1}, work)).containsExactly(0b00101_000);
    assertThat(packing.pack(new short[] {-1, 1, 0}, work)).containsExactly(0b01111_000);
    assertThat(packing.pack(new short[] {1, 1, 1}, work)).containsExactly(0b11010_000);
  }

  @Test
  void ofAllPairsOfBytesOnlyOneForEachPolynomialIsAccepted() {
    for (int n = 4; n <= 6; n++) {
      TriplePacking packing = new TriplePacking(n);
      int accepted = 0;
      for (int bits = 0; bits < 1 << 16; bits++) {
        byte[] packed = {(byte) (bits >> 8), (byte) bits};
        try (Workspace work = workspace(n)) {
          accepted += packing.unpack(packed, work.zero(), work) ? 1 : 0;
        }
      }
      assertThat(accepted).isEqualTo((int) Math.pow(3, n));
    }
  }

  private static Workspace workspace(int n) {
    return new Workspace(Ring.trinomial(n, 3), PortableKernel.INSTANCE.ownMultiplier());
  }

  private static byte[] roundTrip(Packing packing, short[] element) {
    byte[] packed = new byte[packing.length()];
    Arrays.fill(packed, (byte) -1);
    packing.pack(CONVERSIONS, element, packed);
    short[] unpacked = new short[element.length];
    assertThat(packing.unpack(CONVERSIONS, packed, unpacked)).isTrue();
    assertThat(unpacked).isEqualTo(element);
    return packed;
  }

  /** The least, the greatest, a uniform one, and two with long carries: q^(n-1) and one less. */
  private List<short[]> elements(IitSet set) {
    short[] greatest = set.ring().zero();
    Arrays.fill(greatest, (short) (set.ring().q() - 1));
    short[] uniform = set.ring().zero();
    for (int i = 0; i < uniform.length; i++) {
      uniform[i] = (short) random.nextInt(set.ring().q());
    }
    short[] power = set.ring().zero();
    power[power.length - 1] = 1;
    short[] belowPower = greatest.clone();
    belowPower[power.length - 1] = 0;
    return List.of(set.ring().zero(), greatest, uniform, power, belowPower);
  }

  private static BigInteger q(IitSet set) {
    return BigInteger.valueOf(set.ring().q());
  }

  private static List<IitSet> withFormat(IitSet.Format format) {
    return IitSet.ALL.stream()
        .filter(set -> set.stream() == IitSet.Stream.HASH && set.format() == format)
        .toList();
  }
}

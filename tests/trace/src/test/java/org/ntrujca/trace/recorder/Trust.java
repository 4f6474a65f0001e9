package org.ntrujca.trace.recorder;

import java.util.regex.Pattern;

/**
 * What a method of the JDK may be given in secret. The JDK is not instrumented, so a method is
 * taken to leak all its arguments, contents included, unless it is named here.
 *
 * <p>Before adding one, read its Java source in every supported JDK: that runs until an intrinsic
 * takes over. {@code Math.min}, {@code Math.multiplyHigh} and {@code Integer.numberOfLeadingZeros}
 * all branch there.
 */
enum Trust {
  /** Straight-line arithmetic. Nothing is recorded. */
  EVERYTHING(
      "java/lang/(Byte|Short|Integer)\\.toUnsigned(Int|Long)",
      "java/lang/(Short|Integer|Long)\\.(rotateLeft|rotateRight|reverse|reverseBytes|bitCount)",
      "java/lang/Double\\.(doubleToRawLongBits|longBitsToDouble)"),

  /** As {@link #CONTENTS}, and the last argument is data too. */
  CONTENTS_AND_LAST_ARGUMENT(
      "java/util/Arrays\\.fill",
      "java/lang/invoke/VarHandle\\.set",
      "java/nio/\\w+Buffer\\.put(Short|Int|Long)?\\(I?[BCSIJ]\\)",
      "(java/security/MessageDigest|javax/crypto/Mac)\\.update\\(B\\)"),

  /** The data in arrays and buffers. Their lengths and positions, and all numbers, are recorded. */
  CONTENTS(
      "java/lang/System\\.arraycopy",
      "\\[.*\\.clone",
      "java/lang/Object\\.getClass",
      "java/util/Objects\\.requireNonNull",
      "java/util/List\\.(of|add)", // These only store a reference.
      "java/util/function/Consumer\\.accept", // It calls our code, which has probes.
      "java/util/Arrays\\.copyOf(Range)?",
      "java/lang/invoke/VarHandle\\.get",
      "java/nio/\\w+Buffer\\.(wrap|get(Short|Int|Long)?|put|array(Offset)?|as\\w+Buffer|order)",
      "java/nio/\\w+Buffer\\.(position|limit|length|capacity|(hasR|r)emaining|hasArray|isDirect)",
      "java/nio/\\w+Buffer\\.(slice|duplicate|flip|clear|rewind|compact)",
      "java/io/(ByteArray|Filter|Pushback)?(In|Out)putStream\\.(<init>|(read|write)\\(\\[B\\w*\\))",
      "java/security/MessageDigest\\.(update|digest|isEqual)",
      "java/security/spec/PKCS8EncodedKeySpec\\.<init>",
      "java/security/SecureRandom\\.nextBytes",
      "javax/crypto/(Cipher|Mac)\\.(update|doFinal)"),

  NOTHING();

  /** Matches the start of {@code owner.name(descriptor)}, up to the name's end at least. */
  private final Pattern methods;

  Trust(String... methods) {
    this.methods = Pattern.compile("(" + String.join("|", methods) + ")((?<=\\))|(?=\\())");
  }

  static Trust in(String owner, String name, String descriptor) {
    for (Trust trust : values()) {
      if (trust.methods.matcher(owner + "." + name + descriptor).lookingAt()) {
        return trust;
      }
    }
    return NOTHING;
  }
}

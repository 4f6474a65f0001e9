package org.ntrujca.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.HexFormat;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The constant-time codecs agree with the JDK's. */
class DigitsTest {
  @Property(seed = "1")
  void base64IsWrittenAsTheJdkWritesIt(@ForAll byte[] bytes) {
    assertThat(Digits.toBase64(bytes)).isEqualTo(Base64.getEncoder().encode(bytes));
  }

  @Property(seed = "1")
  void base64IsReadWithOrWithoutPadding(@ForAll byte[] bytes) {
    assertThat(read(Base64.getEncoder().encodeToString(bytes))).isEqualTo(bytes);
    assertThat(read(Base64.getEncoder().withoutPadding().encodeToString(bytes))).isEqualTo(bytes);
  }

  @Example
  void paddingOutOfPlaceIsRefused() {
    for (String text : new String[] {"A", "A===", "AA=", "AAA==", "AAAA=", "AAAA====", "AA==AA"}) {
      assertThat(read(text)).as(text).isNull();
    }
  }

  @Example
  void onlyDigitsHaveValues() {
    String alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int c = 0; c <= Character.MAX_VALUE; c++) {
      assertThat(Digits.base64Value(c)).isEqualTo(alphabet.indexOf(c));
      assertThat(Digits.hexValue(c))
          .isEqualTo(HexFormat.isHexDigit(c) ? HexFormat.fromHexDigit(c) : -1);
    }
  }

  private static byte[] read(String base64) {
    try (Pem pem = new Pem(base64.getBytes(US_ASCII))) {
      return pem.unmarkedBody();
    }
  }
}

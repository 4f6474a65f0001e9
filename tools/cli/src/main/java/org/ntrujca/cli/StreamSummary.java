package org.ntrujca.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.security.InvalidParameterException;
import java.util.Arrays;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Source;
import org.ntrujca.spec.NtruParameterSpec;

/** What anyone can tell of an {@code NTRUStream}, by the layout in {@code docs/formats.md}. */
record StreamSummary(NtruParameterSpec set, long plaintextLength) {
  static final int VERSION = 1;

  private static final byte[] MAGIC = "NTRS".getBytes(US_ASCII);
  private static final int TAG_LENGTH = 16;
  private static final int SEALED_CHUNK_LENGTH = 65_536 + TAG_LENGTH;

  static boolean isStream(Source source) throws IOException {
    return Arrays.equals(source.peek(), MAGIC);
  }

  static StreamSummary read(Source source) throws IOException {
    take(source, MAGIC.length);
    int version = Byte.toUnsignedInt(take(source, 1)[0]);
    if (version != VERSION) {
      throw new Failure("the stream has the unknown version " + version).at(source.name());
    }
    NtruParameterSpec set = readSet(source);
    take(source, set.ciphertextLength());
    long sealed =
        source.size().isPresent()
            ? source.size().getAsLong() - source.position()
            : source.transferTo(OutputStream.nullOutputStream());
    long innerChunks = Math.max(0, sealed - 1) / SEALED_CHUNK_LENGTH;
    if (sealed - innerChunks * SEALED_CHUNK_LENGTH < TAG_LENGTH) {
      throw cutShort(source);
    }
    return new StreamSummary(set, sealed - (innerChunks + 1) * TAG_LENGTH);
  }

  private static NtruParameterSpec readSet(Source source) throws IOException {
    String name = new String(take(source, Byte.toUnsignedInt(take(source, 1)[0])), US_ASCII);
    try {
      return NtruParameterSpec.forName(name);
    } catch (InvalidParameterException e) {
      throw new Failure("the stream names an unknown set").at(source.name());
    }
  }

  private static byte[] take(Source source, int count) throws IOException {
    byte[] bytes = source.readNBytes(count);
    if (bytes.length < count) {
      throw cutShort(source);
    }
    return bytes;
  }

  private static Failure cutShort(Source source) {
    return new Failure("the stream is cut short").at(source.name());
  }
}

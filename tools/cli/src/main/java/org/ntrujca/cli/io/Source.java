package org.ntrujca.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.Set;

/** A file or standard input. Its errors name it. */
public final class Source extends InputStream {
  private static final Set<Path> STANDARD = Set.of(Path.of("-"), Path.of("/dev/stdin"));
  private static final int MAX_PREFIX = 8;

  private final PushbackInputStream in;
  private final String name;
  private final OptionalLong size;
  private long position;

  private Source(InputStream in, String name, OptionalLong size) {
    this.in = new PushbackInputStream(in, MAX_PREFIX);
    this.name = name;
    this.size = size;
  }

  public static Source open(Host host, Path path) throws Failure {
    if (isStandard(path)) {
      return new Source(host.takeStandardInput(), "standard input", OptionalLong.empty());
    }
    try {
      OptionalLong size =
          Files.isRegularFile(path) ? OptionalLong.of(Files.size(path)) : OptionalLong.empty();
      return new Source(Files.newInputStream(path), path.toString(), size);
    } catch (IOException e) {
      throw Failure.cannot("read", path, e);
    }
  }

  static boolean isStandard(Path path) {
    return STANDARD.contains(path);
  }

  public String name() {
    return name;
  }

  /** Known for a regular file. */
  public OptionalLong size() {
    return size;
  }

  /** How many bytes have been read. */
  public long position() {
    return position;
  }

  /** Looks ahead by at most {@link #MAX_PREFIX} bytes. */
  public boolean startsWith(byte[] prefix) throws IOException {
    byte[] start = readNBytes(prefix.length);
    in.unread(start);
    position -= start.length;
    return Arrays.equals(start, prefix);
  }

  /** All that remains, unless that is more than {@code what} may have. */
  public byte[] readAtMost(int limit, String what) throws IOException {
    byte[] bytes = readNBytes(limit + 1);
    if (bytes.length > limit) {
      throw new Failure(name + ": longer than the " + limit + " bytes allowed for " + what);
    }
    return bytes;
  }

  @Override
  public int read() throws Failure {
    byte[] single = new byte[1];
    return read(single, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(single[0]);
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws Failure {
    try {
      int count = in.read(bytes, offset, length);
      position += Math.max(0, count);
      return count;
    } catch (IOException e) {
      throw Failure.cannot("read", name, e);
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}

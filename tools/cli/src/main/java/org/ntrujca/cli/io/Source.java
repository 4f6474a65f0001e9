package org.ntrujca.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;

/** A file or standard input. Its errors name it. */
public final class Source extends InputStream {
  private static final int PEEK_LENGTH = 4;

  private final PushbackInputStream in;
  private final String name;
  private final OptionalLong size;
  private long position;

  private Source(InputStream in, String name, OptionalLong size) {
    this.in = new PushbackInputStream(in, PEEK_LENGTH);
    this.name = name;
    this.size = size;
  }

  public static Source open(Host host, Path path) throws Failure {
    if (Endpoint.input(host, path).is(Descriptors.INPUT)) {
      return new Source(host.standardInput(), "standard input", OptionalLong.empty());
    }
    try {
      OptionalLong size =
          Files.isRegularFile(path) ? OptionalLong.of(Files.size(path)) : OptionalLong.empty();
      return new Source(Files.newInputStream(path), path.toString(), size);
    } catch (IOException e) {
      throw Failure.cannot("read", path, e);
    }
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

  /** The next four bytes, or all that remain, which will be read again. */
  public byte[] peek() throws IOException {
    byte[] start = readNBytes(PEEK_LENGTH);
    in.unread(start);
    position -= start.length;
    return start;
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

package org.ntrujca.jmh.soak;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What this process holds, in KiB.
 *
 * @param heap live objects
 * @param resident all its pages. With a fixed, pre-touched heap, any growth is native memory.
 */
record Memory(long heap, long resident) {
  private static final long HEAP_SLACK = 256;

  /** The JIT compiler's arenas come and go. A leak of 11 bytes a round trip exceeds this. */
  private static final long RESIDENT_SLACK = 8192;

  static Memory now() throws IOException {
    System.gc();
    long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    return new Memory(heap / 1024, residentSet());
  }

  boolean hasGrownSince(Memory earlier) {
    return heap > earlier.heap + HEAP_SLACK || resident > earlier.resident + RESIDENT_SLACK;
  }

  /** Zero outside Linux, where the native kernel does not run either. */
  private static long residentSet() throws IOException {
    Path status = Path.of("/proc/self/status");
    if (Files.isReadable(status)) {
      for (String line : Files.readAllLines(status)) {
        if (line.startsWith("VmRSS:")) {
          return Long.parseLong(line.replaceAll("\\D", ""));
        }
      }
    }
    return 0;
  }
}

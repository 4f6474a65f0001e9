package org.ntrujca.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PoolTest {
  private static final int SLOTS = 3;

  private final Pool<AtomicInteger> pool = new Pool<>(SLOTS, home -> new AtomicInteger());

  @Test
  void itKeepsAsMuchAsItHasSlotsFor() {
    List<AtomicInteger> first = Stream.generate(pool::take).limit(2 * SLOTS).toList();
    first.forEach(pool::giveBack);

    assertThat(Stream.generate(pool::take).limit(2 * SLOTS))
        .doesNotHaveDuplicates()
        .filteredOn(first::contains)
        .hasSize(SLOTS);
  }

  @Test
  void noTwoThreadsHaveTheSameMemory() {
    assertThat(IntStream.range(0, 200_000).parallel().map(i -> borrowers()).max()).hasValue(1);
  }

  private int borrowers() {
    AtomicInteger memory = pool.take();
    int count = memory.incrementAndGet();
    memory.decrementAndGet();
    pool.giveBack(memory);
    return count;
  }
}

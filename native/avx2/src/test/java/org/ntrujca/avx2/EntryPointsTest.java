package org.ntrujca.avx2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.kernel.NativeKernel;
import org.ntrujca.support.Machine;

/**
 * Every native method refuses arguments that would take it outside an array. The JVM runs with
 * checked JNI, so a call with an array of the wrong type aborts it.
 */
class EntryPointsTest {
  /**
   * A valid call of each method. A number is an argument's value or an array's length. An array has
   * no element to spare, and a number is refused if negative or huge, unless it is marked with ~.
   * SET is the numbers of ees743ep1.
   */
  static final List<String> CALLS =
      """
      Avx2Conversions.addMask        222 222 1 ~743
      Avx2Conversions.bitsToTrits    140 ~743
      Avx2Conversions.centreModulo3  743 2048 743
      Avx2Conversions.countRarest    ~743
      Avx2Conversions.draw           186 114 13 743 22 22 30 74
      Avx2Conversions.equal          743 743
      Avx2Conversions.pack           743 11 1022
      Avx2Conversions.tritsToBits    ~743 140
      Avx2Conversions.unpack         1022 11 ~743
      Avx2Hash.counterStream         32 true 32 4 7 224
      Avx2Hash.hashHidingLength      32 false ~109 ~40 ~64 32
      Avx2KeyStream.aes256           32 ~3044
      Avx2KeyStream.chaCha20         32 ~0 ~3044
      Avx2NtruKem.decapsulate        677 2048 254 14336 -1 14336 -1 14336 -1 32 930 32
      Avx2NtruKem.encapsulate        677 2048 254 14336 -1 3211 930 32
      Avx2Sntrup.decapsulate         761 4591 286 9408 -1 14336 -1 9408 -1 32 32 1039 32
      Avx2Sntrup.encapsulate         761 4591 286 9408 -1 32 3044 1039 32
      Avx2Sort.sortWords             ~761
      Avx2Sves.decrypt               SET 14336 -1 14336 -1 32 1022 140
      Avx2Sves.encrypt               SET 14336 -1 32 140 106 1022
      CyclicArithmetic.expansion     743 2048 74 22 22 30 743
      CyclicArithmetic.factorSize    743 2048
      CyclicArithmetic.inverse       743 2048 743 743
      CyclicArithmetic.prepare       743 2048 743 14336
      CyclicArithmetic.product       743 2048 743 743 743
      CyclicArithmetic.timesDense    743 2048 14336 743 743
      CyclicArithmetic.timesSparse   743 2048 14336 74 22 22 30 743
      Library.missingCpuFeature
      Library.version
      PrimeArithmetic.expand         761 4591 true 286 0 0 286 761
      PrimeArithmetic.factorSize     761 4591 true
      PrimeArithmetic.invert         761 4591 true 761 761
      PrimeArithmetic.multiply       761 4591 true 761 761 true 761
      PrimeArithmetic.prepare        761 4591 true 761 9408
      PrimeArithmetic.times          761 4591 true 9408 761 false 761
      Shelf.put                      63 ~14336
      """
          .lines()
          .toList();

  private static final int[] SET = {743, 22, 22, 30, 204, 32, 32, 0x610, 114, 13, 222, 32, 1};

  /** The identifier and a truth value, which may be any numbers. */
  private static final List<Integer> FREE_IN_SET = List.of(7, 12);

  private static final List<Integer> WILD = List.of(-2, Integer.MIN_VALUE, Integer.MAX_VALUE);
  private static final int HUGE_LENGTH = 1 << 17;

  private static Map<String, Method> methods;

  @BeforeAll
  static void findMethods() throws IOException {
    methods = NativeMethods.all();
  }

  @BeforeEach
  void load() {
    Machine.requireKernel();
    assertThat(NativeKernel.get()).as(NativeKernel.status()).isPresent();
  }

  @Test
  void theTableHasEveryNativeMethod() {
    assertThat(CALLS.stream().map(row -> methods.get(row.split(" ", 2)[0])))
        .containsExactlyInAnyOrderElementsOf(methods.values());
  }

  /**
   * Array contents are not checked, since they are secret. All ones are invalid nearly anywhere.
   */
  @ParameterizedTest
  @FieldSource("CALLS")
  void acceptsRightSizesWhateverTheArraysHold(String row) {
    Call call = Call.parse(row);
    assertThatCode(() -> call.invoke(call.arguments())).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @FieldSource("CALLS")
  void refusesNullAndShortArrays(String row) {
    Call call = Call.parse(row);
    for (int i : call.positionsOf(Object.class)) {
      call.assertRefuses(i, null);
      if (!call.isFree(i)) {
        call.assertRefuses(i, call.array(i, call.number(i) - 1));
        call.assertRefuses(i, call.array(i, 0));
      }
    }
  }

  @ParameterizedTest
  @FieldSource("CALLS")
  void refusesWildNumbers(String row) {
    Call call = Call.parse(row);
    for (int i : call.positionsOf(int.class)) {
      for (int wild : WILD) {
        if (call.isFree(i)) {
          call.assertSurvives(i, wild);
        } else {
          call.assertRefuses(i, wild);
        }
      }
    }
  }

  @Test
  void refusesAWildNumberInASet() {
    List<String> rows = CALLS.stream().filter(row -> row.contains("SET")).toList();
    assertThat(rows).isNotEmpty();
    for (String row : rows) {
      for (int i = 0; i < SET.length; i++) {
        for (int wild : FREE_IN_SET.contains(i) ? List.<Integer>of() : WILD) {
          int[] altered = SET.clone();
          altered[i] = wild;
          Call.parse(row).assertRefuses(0, altered);
        }
      }
    }
  }

  /** The kernel's buffers are on the stack, and have fixed sizes. */
  @ParameterizedTest
  @FieldSource("CALLS")
  void survivesArraysOfAnyLength(String row) {
    Call call = Call.parse(row);
    for (int i : call.positionsOf(Object.class)) {
      for (int length : new int[] {0, 1, call.number(i) - 1, call.number(i) + 1, HUGE_LENGTH}) {
        call.assertSurvives(i, call.array(i, length));
      }
    }
  }

  private record Call(Method method, List<String> words) {
    static Call parse(String row) {
      List<String> words = List.of(row.split(" +", -1));
      return new Call(methods.get(words.get(0)), words.subList(1, words.size()));
    }

    int[] positionsOf(Class<?> type) {
      return IntStream.range(0, words.size()).filter(i -> type.isAssignableFrom(type(i))).toArray();
    }

    boolean isFree(int i) {
      return words.get(i).startsWith("~");
    }

    int number(int i) {
      return Integer.parseInt(words.get(i).replace("~", "").replace("SET", "" + SET.length));
    }

    Object array(int i, int length) {
      Object array = Array.newInstance(type(i).componentType(), length);
      for (int k = 0; k < length; k++) {
        Array.setByte(array, k, (byte) -1);
      }
      return array;
    }

    Object[] arguments() {
      List<Object> arguments = new ArrayList<>();
      for (int i = 0; i < words.size(); i++) {
        if (type(i) == boolean.class) {
          arguments.add(Boolean.valueOf(words.get(i)));
        } else if (words.get(i).equals("SET")) {
          arguments.add(SET);
        } else {
          arguments.add(type(i).isArray() ? array(i, number(i)) : number(i));
        }
      }
      return arguments.toArray();
    }

    void assertRefuses(int i, Object value) {
      assertThatIllegalArgumentException()
          .as("argument %d of %s", i, Arrays.toString(with(i, value)))
          .isThrownBy(() -> invoke(with(i, value)));
    }

    void assertSurvives(int i, Object value) {
      try {
        invoke(with(i, value));
      } catch (Throwable thrown) {
        assertThat(thrown).isInstanceOf(IllegalArgumentException.class);
      }
    }

    /** The receiver is ignored by the static methods, which are all but the conversions. */
    void invoke(Object[] arguments) throws Throwable {
      try {
        method.invoke(Avx2Conversions.INSTANCE, arguments);
      } catch (InvocationTargetException e) {
        throw e.getCause();
      } catch (IllegalArgumentException e) {
        throw new AssertionError("the row does not fit " + method, e);
      }
    }

    private Object[] with(int i, Object value) {
      Object[] arguments = arguments();
      arguments[i] = value;
      return arguments;
    }

    private Class<?> type(int i) {
      return method.getParameterTypes()[i];
    }
  }
}

package org.ntrujca.jmh.kernel;

import java.lang.reflect.InvocationTargetException;
import java.util.Locale;
import java.util.OptionalInt;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jmh.LabMultiplier;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.SparseProducts;
import org.ntrujca.kernel.index.Hybrid;
import org.ntrujca.kernel.index.IndexMultiplier;
import org.ntrujca.kernel.index.Lee;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/** The multipliers by name: the provider's, two baselines, and any class on the class path. */
public final class Multipliers {
  /** The name of {@link LiteralAlgorithms}. */
  public static final String LITERAL = "literal";

  private static final String SCHOOLBOOK = "schoolbook";

  private Multipliers() {}

  /** A new instance, which is yet to be loaded. */
  static LabMultiplier create(String name, Problem problem) {
    if (MultiplierChoice.names().contains(name.toLowerCase(Locale.ROOT))) {
      return new Provided(ofTheProvider(name));
    }
    return switch (name) {
      case LITERAL -> new LiteralAlgorithms(problem);
      case SCHOOLBOOK -> new Schoolbook();
      default -> instanceOf(name);
    };
  }

  /** {@code auto} chooses alike for every cipher, so any set can ask. */
  static Multiplier ofTheProvider(String name) {
    return MultiplierChoice.named(name).forSet(ParameterSets.named("ees743ep1"));
  }

  private static LabMultiplier instanceOf(String name) {
    try {
      Class<?> type = Class.forName(name);
      Refusal.unless(
          LabMultiplier.class.isAssignableFrom(type),
          name + " does not implement " + LabMultiplier.class.getName());
      return (LabMultiplier) type.getConstructor().newInstance();
    } catch (ClassNotFoundException e) {
      throw new Refusal(
          "Unknown multiplier \"%s\": choose one of %s, %s, %s, or a class on the class path"
              .formatted(name, String.join(", ", MultiplierChoice.names()), LITERAL, SCHOOLBOOK));
    } catch (InvocationTargetException e) {
      throw new Refusal("The constructor of " + name + " threw " + e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new Refusal(
          name + " must be a public class, with a public constructor that takes nothing");
    }
  }

  private static final class Provided implements LabMultiplier {
    private final Multiplier multiplier;

    @SuppressWarnings("NullAway.Init") // Set by load.
    private Factor<SparsePolynomial> h;

    @SuppressWarnings("NullAway.Init")
    private SparseProducts method;

    Provided(Multiplier multiplier) {
      this.multiplier = multiplier;
    }

    @Override
    public void load(Ring ring, short[] element) {
      SparseProducts products = multiplier.products(ring);
      method = products instanceof Hybrid ? Lee.withStoredTables(ring) : products;
      h = products.prepareDense(element);
    }

    @Override
    public void multiply(SparsePolynomial r, short[] product) {
      h.times(r, product);
    }

    @Override
    public OptionalInt countAdditions(SparsePolynomial r) {
      return method instanceof IndexMultiplier<?> counted
          ? OptionalInt.of(counted.countAdditions(r))
          : OptionalInt.empty();
    }
  }
}

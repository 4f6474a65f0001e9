package org.ntrujca.ring;

/** For the small public numbers that define a ring. */
public final class Primes {
  private Primes() {}

  public static boolean isPrime(int number) {
    for (int divisor = 2; divisor <= number / divisor; divisor++) {
      if (number % divisor == 0) {
        return false;
      }
    }
    return number >= 2;
  }
}

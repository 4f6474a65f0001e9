package org.ntrujca.jca;

/**
 * What state a failure leaves a cipher in. A call that ends in an unforeseen way, by an {@code
 * Error} or an exception from a {@code SecureRandom}, may have lost part of the message. The cipher
 * then refuses everything until {@code init}, so that it never completes a fragment. The exception
 * is a {@code doFinal} that was given the whole message: it can simply be repeated.
 *
 * <p>Each call marks the message as lost on entry and takes that back when it leaves, because after
 * a {@code StackOverflowError} no handler is sure to run.
 */
final class MessageGuard {
  private boolean begun;
  private boolean lost;

  /** On entry to a call that changes the message, or the only copy of it. */
  void enter() {
    requireNothingLost();
    lost = true;
  }

  /** On entry to {@code doFinal}. */
  void enterLast() {
    requireNothingLost();
    lost = begun;
  }

  /** The last call is about to overwrite its own input, so it could not be repeated. */
  void forbidRepeat() {
    lost = true;
  }

  /** The call has been refused before it changed anything. */
  void leaveUnchanged() {
    lost = false;
  }

  /** The call has added to the message. */
  void leaveBegun() {
    begun = true;
    lost = false;
  }

  /** The message has been completed, refused or given up, and the next call starts another. */
  void leaveEnded() {
    begun = false;
    lost = false;
  }

  private void requireNothingLost() {
    if (lost) {
      throw new IllegalStateException(
          "An earlier failure has left this message incomplete: call init, and start it again");
    }
  }
}

package org.ntrujca.params;

/** The two kinds of key. The constants' names are the ones that keys report. */
public enum Algorithm {
  /** Public-key encryption. */
  NTRUSVES,
  /** Key encapsulation. */
  SNTRUP
}

package org.ntrujca.scheme.sves;

/** The input from which a sparse polynomial is drawn. Samplers see only its hash. */
interface Seed {
  void hash(byte[] digest);
}

#include "prime/prime_sparse.h"

#include "prime/modular.h"

_Static_assert(SPARSE_MIN_N <= PRIME_MIN_N && PRIME_MAX_N <= SPARSE_MAX_FLAT_N,
               "every ring expands");

bool prime_weights_are_supported(sparse_weights weights, prime_ring ring) {
  unsigned n = ring.n, first = weights.first, second = weights.second, third = weights.third;
  bool has_product_form = !ring.trinomial && n <= SPARSE_MAX_N;
  return first <= n && second <= n && third <= n && (first == 0 || has_product_form);
}

void prime_expand(int16_t *element, const uint16_t *terms, sparse_weights weights,
                  prime_ring ring) {
  sparse_expand((uint16_t *)element, terms, weights, ring.n);
  modulus q = modulus_of(ring.q);
  for (int i = 0; i < vectors_for(ring.n); i++) {
    int16_t *at = element + offset_of_vector(i, ring.n);
    store(at, canonical(load(at), q));
  }
}

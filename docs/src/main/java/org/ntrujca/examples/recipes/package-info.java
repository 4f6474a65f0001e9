/** The code of {@code recipes.md}. The tests of the {@code tests/integration} module run it. */
@NullMarked
package org.ntrujca.examples.recipes;

import org.jspecify.annotations.NullMarked;

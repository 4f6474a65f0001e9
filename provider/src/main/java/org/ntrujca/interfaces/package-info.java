/** The types of the provider's keys. */
@NullMarked
package org.ntrujca.interfaces;

import org.jspecify.annotations.NullMarked;

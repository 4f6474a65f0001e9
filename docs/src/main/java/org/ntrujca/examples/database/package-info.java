/** The example of the page "Encrypting a database". */
@NullMarked
package org.ntrujca.examples.database;

import org.jspecify.annotations.NullMarked;

/** Programs that use the provider as any application would. */
@NullMarked
package org.example.app;

import org.jspecify.annotations.NullMarked;

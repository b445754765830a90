/** Where to look for a counterexample among vectors, strings or a sample, and how to make one small. */
@NullMarked
package dev.gramian.verification.internal.search;

import org.jspecify.annotations.NullMarked;

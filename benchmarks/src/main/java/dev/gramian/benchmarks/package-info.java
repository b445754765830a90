/** The JVM side of the comparison with other libraries, and microbenchmarks of the engine. */
@NullMarked
package dev.gramian.benchmarks;

import org.jspecify.annotations.NullMarked;

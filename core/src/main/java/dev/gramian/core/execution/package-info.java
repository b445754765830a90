/** Where and how long work runs: the engine, the threads, the memory budget and progress reports. */
@NullMarked
package dev.gramian.core.execution;

import org.jspecify.annotations.NullMarked;

/**
 * The shape that every machine has. A learner is immutable settings; its {@code fit} returns an immutable, thread-safe
 * model that carries its {@link dev.gramian.machines.Evidence}. Models copy the arrays that they keep, and inputs of any
 * other type must be immutable.
 */
@NullMarked
package dev.gramian.machines;

import org.jspecify.annotations.NullMarked;

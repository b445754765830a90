/**
 * Learning a hypernetwork: growing edges, boosting with them, and distilling a large network into a few.
 */
@NullMarked
package dev.gramian.hypernet.internal.learn;

import org.jspecify.annotations.NullMarked;

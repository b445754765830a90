/**
 * The tree behind every similarity. Each node is one theorem, closure rule or assumption, and says what it makes of its
 * operands' validity, domain, text, hyperparameters, feature map and spectral law.
 */
@NullMarked
package dev.gramian.core.internal.node;

import org.jspecify.annotations.NullMarked;

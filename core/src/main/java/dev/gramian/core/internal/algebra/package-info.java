/**
 * The kernel algebra: the tree behind every similarity.
 *
 * <p>A {@code Node} is one theorem, closure rule or assumption. It says what it makes of its operands' validity, domain,
 * text, hyperparameters, feature map and spectral law. A {@code Profile} is a formula that holds in any inner-product
 * {@code Space}, so that one class serves dense vectors, sparse vectors and a kernel's feature space.
 */
@NullMarked
package dev.gramian.core.internal.algebra;

import org.jspecify.annotations.NullMarked;

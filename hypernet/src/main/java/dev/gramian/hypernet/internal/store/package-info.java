/** The service by which model files find this module. */
@NullMarked
package dev.gramian.hypernet.internal.store;

import org.jspecify.annotations.NullMarked;

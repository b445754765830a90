/** What data files and model files share. */
@NullMarked
package dev.gramian.io.internal;

import org.jspecify.annotations.NullMarked;

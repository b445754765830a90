/** What data files, model files and the exporters share. */
@NullMarked
package dev.gramian.io.internal;

import org.jspecify.annotations.NullMarked;

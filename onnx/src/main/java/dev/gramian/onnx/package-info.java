/** Exports models as ONNX graphs, which score them in double precision with no Java. */
@NullMarked
package dev.gramian.onnx;

import org.jspecify.annotations.NullMarked;

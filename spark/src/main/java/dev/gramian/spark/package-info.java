/** Kernel ridge, kernel features and saved models as pipeline stages of Apache Spark. */
@NullMarked
package dev.gramian.spark;

import org.jspecify.annotations.NullMarked;

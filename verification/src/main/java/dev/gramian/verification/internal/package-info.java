/** What the verifier and the law kit both need before they start. */
@NullMarked
package dev.gramian.verification.internal;

import org.jspecify.annotations.NullMarked;

/** What all work shares: threads, progress, scratch memory, the memory budget, checks and the wording of messages. */
@NullMarked
package dev.gramian.core.internal.runtime;

import org.jspecify.annotations.NullMarked;

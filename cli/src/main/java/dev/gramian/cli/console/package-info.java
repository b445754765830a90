/** What every command shares: the standard streams, the exit statuses, the defaults, and how work runs. */
@NullMarked
package dev.gramian.cli.console;

import org.jspecify.annotations.NullMarked;

/** What a reader needs beyond the bare events: names for jobs, the exact rule of a step, and no inner steps of loaders. */
@NullMarked
package predictorder.analyzer.explain.telling;

import org.jspecify.annotations.NullMarked;

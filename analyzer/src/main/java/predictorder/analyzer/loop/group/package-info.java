/** The workers and child processes of a run: loops of their own, which share only what they send. */
@NullMarked
package predictorder.analyzer.loop.group;

import org.jspecify.annotations.NullMarked;

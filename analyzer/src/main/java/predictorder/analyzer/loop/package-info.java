/** What every event loop is made of: job queues, due times, and events that arrive from outside. */
@NullMarked
package predictorder.analyzer.loop;

import org.jspecify.annotations.NullMarked;

/** The {@code events} module: https://nodejs.org/api/events.html */
@NullMarked
package predictorder.analyzer.node.events;

import org.jspecify.annotations.NullMarked;

/** What the web APIs need from an event loop. */
@NullMarked
package predictorder.analyzer.web.host;

import org.jspecify.annotations.NullMarked;

/** What one run consults and leaves: the chooser, the clock, the budget, the event log and the output. */
@NullMarked
package predictorder.analyzer.run;

import org.jspecify.annotations.NullMarked;

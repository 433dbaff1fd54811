/** What code has to say about its fields, so that the states of two runs can be compared. */
@NullMarked
package predictorder.analyzer.run.state;

import org.jspecify.annotations.NullMarked;

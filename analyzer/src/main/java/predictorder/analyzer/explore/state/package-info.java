/** Digests of the state of a run, taken by reflection. */
@NullMarked
package predictorder.analyzer.explore.state;

import org.jspecify.annotations.NullMarked;

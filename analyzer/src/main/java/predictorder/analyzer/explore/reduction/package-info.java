/** Partial-order reduction: only the order of tasks that conflict is varied. */
@NullMarked
package predictorder.analyzer.explore.reduction;

import org.jspecify.annotations.NullMarked;

/** The binary operators. */
@NullMarked
package predictorder.analyzer.value.operator;

import org.jspecify.annotations.NullMarked;

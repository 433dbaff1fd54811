/** The public door of the analyzer. */
@NullMarked
package predictorder.analyzer;

import org.jspecify.annotations.NullMarked;

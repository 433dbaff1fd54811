/** The immutable records that callers pass in and receive. */
@NullMarked
package predictorder.analyzer.report;

import org.jspecify.annotations.NullMarked;

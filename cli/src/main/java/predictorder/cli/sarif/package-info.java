/** Findings as SARIF 2.1.0, for code scanning. */
@NullMarked
package predictorder.cli.sarif;

import org.jspecify.annotations.NullMarked;

/** Number, BigInt and Math. */
@NullMarked
package predictorder.analyzer.builtins.number;

import org.jspecify.annotations.NullMarked;

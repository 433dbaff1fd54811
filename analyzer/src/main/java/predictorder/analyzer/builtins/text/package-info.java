/** String, and the global functions that encode text for URIs. */
@NullMarked
package predictorder.analyzer.builtins.text;

import org.jspecify.annotations.NullMarked;

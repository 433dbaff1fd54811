/** ArrayBuffer, the typed arrays and DataView. */
@NullMarked
package predictorder.analyzer.builtins.binary;

import org.jspecify.annotations.NullMarked;

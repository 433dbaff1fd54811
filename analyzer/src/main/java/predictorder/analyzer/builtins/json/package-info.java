/** JSON, read and written as V8 does it, down to the error messages that programs print. */
@NullMarked
package predictorder.analyzer.builtins.json;

import org.jspecify.annotations.NullMarked;

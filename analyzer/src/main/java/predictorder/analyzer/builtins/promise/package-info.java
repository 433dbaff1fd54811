/** The Promise global. The promise itself is in {@code value}, because {@code await} needs it too. */
@NullMarked
package predictorder.analyzer.builtins.promise;

import org.jspecify.annotations.NullMarked;

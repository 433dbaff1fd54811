/** The ECMAScript library. {@link predictorder.analyzer.builtins.StandardLibrary} is its door. */
@NullMarked
package predictorder.analyzer.builtins;

import org.jspecify.annotations.NullMarked;

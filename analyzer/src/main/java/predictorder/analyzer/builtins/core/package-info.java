/** Object, Function, Symbol, Boolean, the errors, Reflect and Proxy. */
@NullMarked
package predictorder.analyzer.builtins.core;

import org.jspecify.annotations.NullMarked;

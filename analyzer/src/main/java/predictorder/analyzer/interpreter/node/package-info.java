/** The nodes that compiled code is made of. */
@NullMarked
package predictorder.analyzer.interpreter.node;

import org.jspecify.annotations.NullMarked;

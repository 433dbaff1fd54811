/** Standard input that is a pipe. Input that the user gives is a file, and belongs to {@code fs}. */
@NullMarked
package predictorder.analyzer.node.input;

import org.jspecify.annotations.NullMarked;

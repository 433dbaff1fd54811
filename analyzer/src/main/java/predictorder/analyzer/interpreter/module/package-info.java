/** ES modules: linking, evaluation and namespaces. */
@NullMarked
package predictorder.analyzer.interpreter.module;

import org.jspecify.annotations.NullMarked;

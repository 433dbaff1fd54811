/** One program on many runtimes: which of them agree, and the rule behind each difference. */
@NullMarked
package predictorder.analyzer.explain.compare;

import org.jspecify.annotations.NullMarked;

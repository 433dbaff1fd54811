/** Node.js: its loop, its globals and its core modules. */
@NullMarked
package predictorder.analyzer.node;

import org.jspecify.annotations.NullMarked;

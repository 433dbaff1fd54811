/** Finding, loading and starting modules: core, CommonJS, ES and JSON. */
@NullMarked
package predictorder.analyzer.node.modules;

import org.jspecify.annotations.NullMarked;

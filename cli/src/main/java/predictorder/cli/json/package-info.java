/** The JSON output, as the schemas in docs/schemas describe it. */
@NullMarked
package predictorder.cli.json;

import org.jspecify.annotations.NullMarked;

/** The language server: positions in the output as inlay hints, reasons on hover, findings as diagnostics. */
@NullMarked
package predictorder.cli.lsp;

import org.jspecify.annotations.NullMarked;

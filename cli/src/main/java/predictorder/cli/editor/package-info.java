/** What an editor shows beside a buffer, for the language server, the VS Code extension and the playground alike. */
@NullMarked
package predictorder.cli.editor;

import org.jspecify.annotations.NullMarked;

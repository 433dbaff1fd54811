package predictorder.cli.command;

import java.io.IOException;
import java.io.Writer;
import predictorder.cli.terminal.CommandOutput;
import predictorder.cli.terminal.SafeText;

/** One line that is drawn again and again, and erased before anything else is written. */
public final class ProgressBar {
    public static final ProgressBar NONE = new ProgressBar(Writer.nullWriter());

    private static final int CELLS = 24;
    private static final int WIDEST_NAME = 36;
    private static final String ERASE_LINE = "\r\u001b[K";

    private final Writer terminal;

    ProgressBar(Writer terminal) {
        this.terminal = terminal;
    }

    /** The launcher sets the property when standard error is a terminal. */
    public static ProgressBar onTerminal(CommandOutput output) {
        return Boolean.getBoolean("predictorder.progress") ? new ProgressBar(output.err()) : NONE;
    }

    public void show(int done, int all, String current) throws IOException {
        show((double) done / all, done + "/" + all + " " + SafeText.of(current, WIDEST_NAME));
    }

    void show(double share, String label) throws IOException {
        int filled = (int) (CELLS * share);
        String bar = "[" + "#".repeat(filled) + "-".repeat(CELLS - filled) + "] ";
        terminal.append(bar + label).flush();
    }

    public void clear() throws IOException {
        terminal.append(ERASE_LINE).flush();
    }
}

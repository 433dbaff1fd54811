package predictorder.cli.terminal;

import java.io.BufferedWriter;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Wording;

/** Where a command writes, and in which language and colours. A failed write throws {@link UncheckedIOException}. */
public record CommandOutput(Writer out, Writer err, Wording wording, boolean colored) implements Flushable {

    /** UTF-8 whatever the locale. Half a surrogate pair becomes U+FFFD, as it does in Node. */
    public static Writer utf8(OutputStream stream) {
        return new BufferedWriter(new OutputStreamWriter(
                stream,
                StandardCharsets.UTF_8
                        .newEncoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith("\uFFFD".getBytes(StandardCharsets.UTF_8))));
    }

    /** The same, but what is written is kept, for {@code toString} of each writer. */
    public CommandOutput inMemory() {
        return into(new StringWriter(), new StringWriter());
    }

    public CommandOutput into(Writer otherOut, Writer otherErr) {
        return new CommandOutput(otherOut, otherErr, wording, colored);
    }

    public Screen screen() {
        return new Screen(out, wording, colored);
    }

    public Screen errorScreen() {
        return new Screen(err, wording, colored);
    }

    /** One line on standard error, in the program's name. */
    public void complain(Phrase problem) {
        errorScreen().line("predict-order: " + SafeText.of(wording.text(problem)));
    }

    /** Passes on errors that were held in memory. They go out at once, to stay in their place among the reports. */
    public void relayErrors(String errors) throws IOException {
        if (!errors.isEmpty()) {
            out.flush();
            err.write(errors);
            err.flush();
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
        err.flush();
    }
}

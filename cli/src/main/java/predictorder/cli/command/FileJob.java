package predictorder.cli.command;

import java.io.IOException;
import predictorder.analyzer.report.Source;
import predictorder.cli.terminal.CommandOutput;

/** What a command does with one program. A {@link Batch} calls it from several threads at once. */
public interface FileJob {
    /** Writes the report to {@code output}, and to nowhere else. */
    ExitStatus report(Source source, CommandOutput output) throws IOException, UnreadableException;
}

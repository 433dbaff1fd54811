package predictorder.cli.command;

import java.io.IOException;
import predictorder.analyzer.report.Prediction;

/**
 * One report on many programs.
 *
 * @param <T> the little that it keeps of a prediction
 */
public interface Overview<T> {
    /** Called from several threads at once. */
    T summarize(Prediction prediction);

    /** Called in the order of the programs. */
    void add(T summary) throws IOException;

    void finish() throws IOException;
}

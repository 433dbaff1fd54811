package predictorder.analyzer.loop;

import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.state.Constant;

/**
 * A runtime with a program loaded into it, shared by all runs of an analysis. Its constructor takes the
 * {@link Sources}, and what it needs of the options, and throws {@link SyntaxProblem} if the entry file does not parse.
 */
public interface Platform extends Constant {
    EntryKind entry();

    /** A fresh loop, ready to run the program. */
    EventLoop start(Run run);

    /** Whether this program gets the name from something other than the global object, such as its module wrapper. */
    boolean providesName(String name);
}

package predictorder.analyzer.run;

import java.util.List;

/** The interpreter's view of the calls in progress. */
public interface CallStack {
    /** The names of at most the innermost {@code most} functions, outermost first. */
    List<String> names(int most);
}

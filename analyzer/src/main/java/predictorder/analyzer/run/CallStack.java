package predictorder.analyzer.run;

import java.util.List;
import predictorder.grammar.syntax.SourceFile;

/** The interpreter's view of the calls in progress. */
public interface CallStack {
    /** The names of at most the innermost {@code most} functions, outermost first. */
    List<String> names(int most);

    /** At most the innermost {@code most} calls, innermost first. */
    List<Activation> activations(int most);

    /**
     * One call in progress.
     *
     * @param calledDirectly whether a real stack surely has no other frame between this one and the next further in
     */
    record Activation(SourceFile file, boolean isCommonJsBody, boolean calledDirectly) {}
}

package predictorder.analyzer.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Relay;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.SourceFile;

/** The interpreter's view of the calls in progress. */
public interface CallStack {
    /**
     * The names of at most the innermost {@code most} functions, outermost first. Unless packages are shown, those of
     * one that follow each other are one name, such as "(p-limit)".
     */
    List<String> names(int most);

    /** How the run has come from the user's code to a site in a package; null if none of that code led there. */
    Site.@Nullable Entrance entranceTo(Site inPackage);

    /** The calls that only pass on what is being printed at a site, innermost first. */
    @Nullable
    Relay relayTo(Site print);

    /** False if an exception thrown here would surely leave the main script uncaught. */
    boolean mayCatch();

    /** At most the innermost {@code most} calls, innermost first. */
    List<Activation> activations(int most);

    /**
     * One call in progress.
     *
     * @param calledDirectly whether a real stack surely has no other frame between this one and the next further in
     */
    record Activation(SourceFile file, boolean isCommonJsBody, boolean calledDirectly) {}
}

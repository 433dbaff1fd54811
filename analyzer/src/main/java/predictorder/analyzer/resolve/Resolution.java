package predictorder.analyzer.resolve;

import java.nio.file.Path;
import java.util.List;

/** What a specifier stands for. */
public sealed interface Resolution {
    /**
     * A file that exists, of any kind.
     *
     * @param suffix the query and fragment of an imported URL, each of which makes a module of its own
     */
    record Found(Path real, String suffix, List<Deprecation> warnings) implements Resolution {}

    /** A core module that {@code imports} leads to. */
    record Core(String name) implements Resolution {}

    /** What the {@code browser} field maps to {@code false}. */
    record Empty() implements Resolution {}

    /** A warning that Node emits on the way. */
    record Deprecation(String code, String message) {}
}

package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownResults;

/**
 * Tells apart files whose names have unknown parts, since different unknowns can have the same text. Names that are
 * made from the same unknowns are the same; whether others are is a choice.
 */
final class UnknownNames {
    /** @param stem the key of a path, up to the end of the last name that has an unknown part */
    private record Spelling(String stem, List<Value> sources) {}

    private final Run run;
    private final Map<Spelling, String> stems = new LinkedHashMap<>();
    private final Map<String, String> latestNamesakes = new LinkedHashMap<>();
    private int uniqueSuffixes;

    UnknownNames(Run run) {
        this.run = run;
    }

    /** The part of a name that {@code mkdtemp} makes up. Each has a mark of its own. */
    String uniqueSuffix() {
        return suffix(++uniqueSuffixes);
    }

    private static String suffix(int number) {
        return Marks.unknown(number == 1 ? "unique suffix" : "unique suffix " + number);
    }

    private boolean isAmbiguous(String path) {
        String rest = path;
        for (int number = 1; number <= uniqueSuffixes; number++) {
            rest = rest.replace(suffix(number), "");
        }
        return NodePaths.hasUnknownName(rest);
    }

    FilePath identify(Value name, FilePath path) {
        String key = path.key();
        if (!isAmbiguous(key)) {
            return path;
        }
        int slash = key.indexOf('/', key.lastIndexOf(Marks.CLOSE));
        String stem = slash < 0 ? key : key.substring(0, slash);
        Spelling spelling = new Spelling(stem, sourcesOf(name));
        String known = stems.get(spelling);
        if (known == null) {
            String namesake = latestNamesakes.get(stem);
            known = namesake == null
                    ? stem
                    : differs(path) ? stem + Marks.unknown("file " + (stems.size() + 1)) : namesake;
            stems.put(spelling, known);
            latestNamesakes.put(stem, known);
        }
        return new FilePath(path.given(), known + key.substring(stem.length()));
    }

    private List<Value> sourcesOf(Value name) {
        if (!(name instanceof Unknown)) {
            return List.of(name);
        }
        List<Value> sources = new ArrayList<>();
        for (Unknown source : UnknownResults.sourcesOf(name)) {
            if (isAmbiguous(source.toText())) {
                sources.add(source);
            }
        }
        return sources;
    }

    private boolean differs(FilePath path) {
        run.guess(Phrase.of("io.assume-namesakes", path.shown()));
        return run.chooser.either(
                Condition.Kind.VALUE,
                Phrase.of("io.when-other-name", path.shown()),
                Phrase.of("io.when-same-name", path.shown()),
                run.here());
    }
}

package predictorder.analyzer.web.inspect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** How much shorter or longer than their marks the unknown values that are being printed can really be. */
final class UnknownWidths {
    private final Run run;
    private final Map<String, Long> least = new HashMap<>();
    private final Map<String, Long> most = new HashMap<>();

    UnknownWidths(Run run) {
        this.run = run;
    }

    void note(Unknown value) {
        for (Value part : UnknownText.partsOf(value)) {
            if (part instanceof Unknown unknown) {
                String text = unknown.toText();
                boolean whole = Marks.isOneMark(text);
                for (OutputEntry.TextRange range : Marks.unknownParts(text)) {
                    String mark = text.substring(range.start(), range.end());
                    least.merge(mark, whole ? (long) UnknownText.leastLength(unknown) : 0L, Math::min);
                    most.merge(mark, UnknownText.mostLength(unknown), Math::max);
                }
            }
        }
    }

    /** Whether the entries fit, given the room that their text leaves. It is a guess if the real values may decide. */
    boolean fit(List<String> entries, double room) {
        double mostRoom = room;
        double leastRoom = room;
        for (String entry : least.isEmpty() ? List.<String>of() : entries) {
            for (OutputEntry.TextRange range : Marks.unknownParts(entry)) {
                String mark = entry.substring(range.start(), range.end());
                long length = mark.length();
                mostRoom += length - least.getOrDefault(mark, length);
                leastRoom += length - most.getOrDefault(mark, length);
            }
        }
        if (leastRoom < 0 && mostRoom >= 0) {
            run.guessNoEffect(Phrase.of("web.guess-line-breaks"));
            return room >= 0;
        }
        return leastRoom >= 0;
    }
}

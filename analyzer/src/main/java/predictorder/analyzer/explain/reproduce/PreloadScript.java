package predictorder.analyzer.explain.reproduce;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import predictorder.analyzer.report.Resources;
import predictorder.analyzer.run.Itinerary.Api;
import predictorder.analyzer.run.Itinerary.Errand;
import predictorder.analyzer.run.Itinerary.Leg;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.unknown.DrawSample;
import predictorder.analyzer.value.unknown.Unknown;

/** Writes the script: its fixed part, and a call of that with the plan as JSON. The fixed part documents the format. */
final class PreloadScript {
    private PreloadScript() {}

    /** Whether the plan has a step for it. */
    static boolean follows(Leg leg) {
        Errand errand = leg.errand();
        return errand.api != null
                && errand.site != null
                && switch (leg.stage()) {
                    case CALL, RUN -> true;
                    case OPEN, ACT -> errand.isContested;
                    case COUNT, CANCEL -> false;
                };
    }

    static String write(List<Leg> legs, DrawSample sample, boolean endsProgram) {
        Map<Errand, Integer> numbers = new HashMap<>();
        StringJoiner calls = new StringJoiner(",", "[", "\n  ]");
        StringJoiner steps = new StringJoiner(",", "[", "\n  ]");
        Set<String> timedLines = timedLines(legs);
        for (Leg leg : legs) {
            if (follows(leg) && (leg.errand().api != Api.CLOCK || timedLines.contains(lineOf(leg.errand())))) {
                if (numbers.putIfAbsent(leg.errand(), numbers.size()) == null) {
                    calls.add("\n    " + call(leg, sample, numbers));
                }
                steps.add("\n    [" + word(leg.stage()) + ", " + numbers.get(leg.errand()) + "]");
            }
        }
        return Resources.text("/reproduce/preload.cjs") + "\nfollow({\n  \"endsProgram\": " + endsProgram
                + ",\n  \"calls\": " + calls + ",\n  \"steps\": " + steps + "\n});\n";
    }

    /** The lines whose readings of the clock must lie apart. Readings elsewhere are left alone, as loops make many. */
    private static Set<String> timedLines(List<Leg> legs) {
        Set<String> lines = new HashSet<>();
        for (Leg leg : legs) {
            for (Errand earlier : leg.errand().gaps.keySet()) {
                lines.add(lineOf(earlier));
                lines.add(lineOf(leg.errand()));
            }
        }
        return lines;
    }

    private static String lineOf(Errand errand) {
        return errand.site == null ? "" : errand.site.file().name() + ":" + errand.site.line();
    }

    private static String call(Leg leg, DrawSample sample, Map<Errand, Integer> numbers) {
        StringJoiner gaps = new StringJoiner(", ", ", \"gaps\": [", "]").setEmptyValue("");
        leg.errand().gaps.forEach((earlier, least) -> gaps.add("[" + numbers.get(earlier) + ", " + least + "]"));
        Site site = Objects.requireNonNull(leg.errand().site);
        Api api = Objects.requireNonNull(leg.errand().api);
        String path = site.file().name();
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        String value = leg.amount() instanceof Unknown draw ? ", \"value\": " + sample.valueOf(draw) : "";
        return "{\"api\": " + word(api) + ", \"file\": " + quote(name) + ", \"lines\": [" + site.line() + ", "
                + site.file().lineOf(site.end()) + "]" + value + gaps + "}";
    }

    private static String word(Enum<?> constant) {
        return quote(constant.name().toLowerCase(Locale.ROOT));
    }

    /** A JSON string in printable ASCII, so that no name can end it or its line. */
    private static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            json.append(isPlain ? String.valueOf(c) : String.format(Locale.ROOT, "\\u%04x", (int) c));
        }
        return json.append('"').toString();
    }
}

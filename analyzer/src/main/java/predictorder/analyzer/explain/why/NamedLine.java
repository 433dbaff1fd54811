package predictorder.analyzer.explain.why;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;

/**
 * A printed line as the user names it: by its text, as {@code TEXT#2} for a repeat, or as {@code :LINE}.
 *
 * @param line the line of the entry file that prints it, or 0 if it is named by its text
 * @param calls if the text is only how some calls start their lines, as in {@code log("id", id)}, those calls
 * @param occurrence from 1
 */
record NamedLine(String name, String text, int line, List<Place> calls, int occurrence) {

    /** Text that the program prints is taken as it is, even if it looks like one of the other forms. */
    static NamedLine of(String name, Prediction prediction) {
        NamedLine literal = new NamedLine(name, name, 0, List.of(), 1);
        if (literal.isPrintedIn(prediction)) {
            return literal;
        }
        boolean repeats = name.matches("(?s).+#[1-9]\\d{0,8}")
                || (name.matches("#[1-9]\\d{0,8}") && of("", prediction).isPrintedIn(prediction));
        String text = repeats ? name.substring(0, name.lastIndexOf('#')) : name;
        int occurrence = repeats ? Integer.parseInt(name.substring(text.length() + 1)) : 1;
        if (text.matches(":[1-9]\\d{0,8}")) {
            return new NamedLine(name, "", Integer.parseInt(text.substring(1)), List.of(), occurrence);
        }
        return new NamedLine(name, text, 0, List.of(), occurrence);
    }

    NamedLine printedBy(List<Place> places) {
        return new NamedLine(name, text, line, places, occurrence);
    }

    /** Whether it is named by its text alone, which any call may come to print. */
    boolean isText() {
        return line == 0 && calls.isEmpty();
    }

    /** The same with the whole text of the only printed line that contains this one's, if there is just one. */
    NamedLine completed(Prediction prediction) {
        Set<String> containing = new HashSet<>();
        for (Order order : prediction.orders()) {
            for (OutputEntry entry : order.output()) {
                if (entry.text().contains(text)) {
                    containing.add(entry.text());
                }
            }
        }
        return line == 0 && containing.size() == 1
                ? new NamedLine(name, containing.iterator().next(), 0, List.of(), occurrence)
                : this;
    }

    /** Whether some order prints it at least once. */
    boolean isPrintedIn(Prediction prediction) {
        for (Order order : prediction.orders()) {
            if (new NamedLine(name, text, line, calls, 1).indexIn(order, prediction.file()) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Its index in the output, or -1. */
    int indexIn(Order order, String file) {
        int seen = 0;
        for (int i = 0; i < order.output().size(); i++) {
            OutputEntry entry = order.output().get(i);
            if (matches(entry, file) && ++seen == occurrence) {
                return i;
            }
        }
        return -1;
    }

    /** An entry that a helper prints goes by the helper's lines too. */
    boolean matches(OutputEntry entry, String file) {
        for (Place inHelper : entry.through()) {
            if (matches(entry.text(), inHelper, file)) {
                return true;
            }
        }
        return matches(entry.text(), entry.at(), file);
    }

    boolean matches(String printed, @Nullable Place at, String file) {
        if (!calls.isEmpty()) {
            return at != null && calls.stream().anyMatch(call -> endsAlike(call, at));
        }
        return line == 0
                ? printed.equals(text)
                : at != null && at.file().equals(file) && at.line() <= line && line <= at.endLine();
    }

    private static boolean endsAlike(Place a, Place b) {
        return a.file().equals(b.file()) && a.endLine() == b.endLine() && a.endColumn() == b.endColumn();
    }
}

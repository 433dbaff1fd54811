package predictorder.analyzer.builtins.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Answers what the known parts of an unknown string decide, such as the first line of an error's stack. */
final class PartlyKnownText {
    private final Realm realm;
    private final Unknown unknown;
    private final String marked;

    /** The text before, between and after the unknown parts. */
    private final List<String> pieces = new ArrayList<>();

    private final List<String> marks = new ArrayList<>();

    private PartlyKnownText(Realm realm, Unknown unknown) {
        this.realm = realm;
        this.unknown = unknown;
        this.marked = unknown.toText();
        realm.run.budget.allocate(2L * marked.length());
        int start = 0;
        for (OutputEntry.TextRange part : Marks.unknownParts(marked)) {
            pieces.add(marked.substring(start, part.start()));
            marks.add(marked.substring(part.start(), part.end()));
            start = part.end();
        }
        pieces.add(marked.substring(start));
    }

    /** The result of a method of String.prototype, if its receiver is partly known and that is enough; else null. */
    static @Nullable Value apply(Call call) {
        if (!(Arguments.settled(call.self()) instanceof Unknown unknown) || unknown.type() != UnknownType.STRING) {
            return null;
        }
        PartlyKnownText text = new PartlyKnownText(call.realm(), unknown);
        if (String.join("", text.pieces).isEmpty()) {
            return null;
        }
        if (call.count() == 0) {
            return text.transformed(call.name());
        }
        if (call.count() == 1 && call.argument(0) instanceof JsString sought) {
            return text.searched(call.name(), sought.toStr());
        }
        return call.argument(0) instanceof JsNumber start && call.argument(1) instanceof JsNumber end
                ? text.cut(call, start.value, end.value)
                : null;
    }

    private String head() {
        return pieces.get(0);
    }

    private String tail() {
        return pieces.get(pieces.size() - 1);
    }

    private @Nullable Value transformed(String method) {
        return switch (method) {
            case "toUpperCase" -> eachPiece(piece -> piece.toUpperCase(Locale.ROOT));
            case "toLowerCase" -> eachPiece(piece -> piece.toLowerCase(Locale.ROOT));
            case "trim" -> trimmed();
            default -> null;
        };
    }

    private Value eachPiece(UnaryOperator<String> change) {
        StringBuilder text = new StringBuilder(change.apply(head()));
        for (int i = 0; i < marks.size(); i++) {
            text.append(marks.get(i)).append(change.apply(pieces.get(i + 1)));
        }
        return realm.text(text.toString());
    }

    /** An unknown part at either end may be blank, so the known space next to it may be trimmed too. */
    private @Nullable Value trimmed() {
        boolean startHolds = !head().isBlank() || startsWithLetter(pieces.get(1));
        boolean endHolds = !tail().isBlank() || endsWithLetter(pieces.get(pieces.size() - 2));
        return startHolds && endHolds ? realm.text(JsString.trim(marked)) : null;
    }

    private static boolean startsWithLetter(String piece) {
        return !piece.isEmpty() && !JsString.isSpace(piece.charAt(0));
    }

    private static boolean endsWithLetter(String piece) {
        return !piece.isEmpty() && !JsString.isSpace(piece.charAt(piece.length() - 1));
    }

    private @Nullable Value searched(String method, String sought) {
        return switch (method) {
            case "includes" -> pieces.stream().anyMatch(piece -> piece.contains(sought)) ? JsBoolean.TRUE : null;
            case "indexOf" -> head().contains(sought) ? JsNumber.of(head().indexOf(sought)) : null;
            case "startsWith" -> decided(head().startsWith(sought), sought.startsWith(head()));
            case "endsWith" -> decided(tail().endsWith(sought), sought.endsWith(tail()));
            case "split" -> sought.isEmpty() || !head().contains(sought) ? null : split(sought);
            default -> null;
        };
    }

    private static @Nullable Value decided(boolean certain, boolean possible) {
        return certain || !possible ? JsBoolean.of(certain) : null;
    }

    /** An array of unknown length, whose first elements are known. */
    private Value split(String separator) {
        Unknown parts = (Unknown) Unknown.of(realm, UnknownType.OBJECT, "parts of " + unknown.what());
        String[] known = head().split(Pattern.quote(separator), -1);
        for (int index = 0; index < known.length - 1; index++) {
            parts.set(JsString.ofIndex(index), JsString.of(known[index]));
        }
        return parts;
    }

    private @Nullable Value cut(Call call, double start, double end) {
        boolean cuts = call.name().equals("slice") || call.name().equals("substring");
        return cuts && start >= 0 && start <= end && end <= head().length()
                ? JsString.of(head().substring((int) start, (int) end))
                : null;
    }
}

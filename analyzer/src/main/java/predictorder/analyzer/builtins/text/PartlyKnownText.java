package predictorder.analyzer.builtins.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.regexp.JsRegExp;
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
import predictorder.analyzer.value.unknown.Chance;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownResults;

/** Answers what the known parts of an unknown string decide, such as the first line of an error's stack. */
final class PartlyKnownText {
    /** What one method of String.prototype gives for such a receiver, or null if the known parts are not enough. */
    interface Rule {
        @Nullable
        Value apply(PartlyKnownText text);
    }

    private final Call call;
    private final Realm realm;
    private final Unknown unknown;
    private final String marked;

    /** The text before, between and after the unknown parts. */
    private final List<String> pieces = new ArrayList<>();

    private final List<String> marks = new ArrayList<>();

    private PartlyKnownText(Call call, Unknown unknown) {
        this.call = call;
        this.realm = call.realm();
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

    /** The result of the call by the rule, if its receiver is partly known and that is enough; else null. */
    static @Nullable Value apply(Call call, Rule rule) {
        if (!(Arguments.settled(call.self()) instanceof Unknown unknown) || unknown.type() != UnknownType.STRING) {
            return null;
        }
        PartlyKnownText text = new PartlyKnownText(call, unknown);
        return String.join("", text.pieces).isEmpty() ? null : rule.apply(text);
    }

    private String head() {
        return pieces.get(0);
    }

    private String tail() {
        return pieces.get(pieces.size() - 1);
    }

    @Nullable
    Value toUpperCase() {
        return call.count() == 0 ? eachPiece(piece -> piece.toUpperCase(Locale.ROOT)) : null;
    }

    @Nullable
    Value toLowerCase() {
        return call.count() == 0 && marked.indexOf(LowerCase.SIGMA) < 0
                ? eachPiece(piece -> piece.toLowerCase(Locale.ROOT))
                : null;
    }

    private Value eachPiece(UnaryOperator<String> change) {
        Supplier<Value> changed = () -> {
            StringBuilder text = new StringBuilder(change.apply(head()));
            for (int i = 0; i < marks.size(); i++) {
                text.append(marks.get(i)).append(change.apply(pieces.get(i + 1)));
            }
            return Chance.withBits(realm.text(text.toString()), Chance.bitsOf(unknown));
        };
        return UnknownResults.derive(call, unknown, changed);
    }

    /** Null if an unknown part at either end borders on known space, which would go too if that part were blank. */
    @Nullable
    Value trim() {
        boolean startHolds = !head().isBlank() || startsWithLetter(pieces.get(1));
        boolean endHolds = !tail().isBlank() || endsWithLetter(pieces.get(pieces.size() - 2));
        return call.count() == 0 && startHolds && endHolds ? trimmed() : null;
    }

    private Value trimmed() {
        boolean unchanged =
                !head().isBlank() && !tail().isBlank() && JsString.trim(marked).equals(marked);
        return unchanged ? unknown : UnknownResults.derive(call, unknown, () -> realm.text(JsString.trim(marked)));
    }

    private static boolean startsWithLetter(String piece) {
        return !piece.isEmpty() && !JsString.isSpace(piece.charAt(0));
    }

    private static boolean endsWithLetter(String piece) {
        return !piece.isEmpty() && !JsString.isSpace(piece.charAt(piece.length() - 1));
    }

    /** Answers only a search for a known string with no position given. */
    private @Nullable Value search(Function<String, @Nullable Value> answer) {
        return call.count() == 1 && call.argument(0) instanceof JsString sought ? answer.apply(sought.toStr()) : null;
    }

    @Nullable
    Value includes() {
        return search(sought -> pieces.stream().anyMatch(piece -> piece.contains(sought)) ? JsBoolean.TRUE : null);
    }

    @Nullable
    Value indexOf() {
        return search(sought -> head().contains(sought) ? JsNumber.of(head().indexOf(sought)) : null);
    }

    @Nullable
    Value startsWith() {
        return search(sought -> decided(head().startsWith(sought), sought.startsWith(head())));
    }

    @Nullable
    Value endsWith() {
        return search(sought -> decided(tail().endsWith(sought), sought.endsWith(tail())));
    }

    @Nullable
    Value split() {
        return search(separator -> separator.isEmpty() || !head().contains(separator) ? null : parts(separator));
    }

    private static @Nullable Value decided(boolean certain, boolean possible) {
        return certain || !possible ? JsBoolean.of(certain) : null;
    }

    /** An array of unknown length, whose first elements are known. */
    private Value parts(String separator) {
        Unknown parts = (Unknown) Unknown.of(realm, UnknownType.OBJECT, "parts of " + unknown.what());
        String[] known = (separator.equals("\n") ? startWithKnownLines() : head()).split(Pattern.quote(separator), -1);
        for (int index = 0; index < known.length - 1; index++) {
            parts.set(JsString.ofIndex(index), realm.text(known[index]));
        }
        return parts;
    }

    /** The text up to the first unknown part that may hold a line break, which the name of a folder does not. */
    private String startWithKnownLines() {
        StringBuilder start = new StringBuilder(head());
        for (int i = 0; i < marks.size() && marks.get(i).endsWith(Marks.FOLDER + Marks.CLOSE); i++) {
            start.append(marks.get(i)).append(pieces.get(i + 1));
        }
        return start.toString();
    }

    /** A pattern that matches in the known end matches somewhere, though perhaps earlier and with other captures. */
    @Nullable
    Value match() {
        return call.argument(0) instanceof JsRegExp pattern && pattern.matchesWhateverPrecedes(realm, tail())
                ? Unknown.of(realm, UnknownType.OBJECT, "match in " + unknown.what())
                : null;
    }

    @Nullable
    Value charCodeAt() {
        return call.argument(0) instanceof JsNumber at && at.value >= 0 && at.value < head().length()
                ? JsNumber.of((long) head().charAt((int) at.value))
                : null;
    }

    /** For {@code slice} and {@code substring}, which agree on the whole and on a range within the known start. */
    @Nullable
    Value cut() {
        if (call.argument(0).equals(JsNumber.of(0)) && call.argument(1).isUndefined()) {
            return unknown;
        }
        if (!(call.argument(0) instanceof JsNumber start && call.argument(1) instanceof JsNumber end)) {
            return null;
        }
        return start.value >= 0 && start.value <= end.value && end.value <= head().length()
                ? JsString.of(head().substring((int) start.value, (int) end.value))
                : null;
    }
}

package predictorder.analyzer.value.unknown;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Chooser;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** What branches have found out about an unknown value that is not a number. */
final class KnownTraits {
    private static final List<String> ANY_TYPE = List.of("object", "string", "number", "boolean", "function");

    private final Unknown subject;
    private final List<Value> excluded = new ArrayList<>();
    private @Nullable Value exact;
    private @Nullable Boolean truthy;
    private @Nullable Boolean nullish;
    private @Nullable String typeName;
    private boolean usuallyAbsent;

    /** Whether it is made from the marked text of other unknowns, so that it may be one of them unawares. */
    boolean isCopy;

    boolean isAbsolutePath;

    /** See {@link Unknown#printable}. */
    boolean isPrintable;

    /** For a number: whether it only bears the name of the one that it was computed from. */
    @NotCompared(NotCompared.Ground.ANALYSIS)
    transient boolean isComputed;

    /** Whether it is the result of a match, whose elements are strings or missing. */
    boolean holdsCaptures;

    /** Whether it is a number, written out in some radix or to some precision. */
    boolean isNumeral;

    /** Whether its marks stand for the operands of its recipe. */
    boolean quotesOperands;

    /** Whether a choice has tied it to another unknown, or found something out about it that is not kept here. */
    private boolean entangled;

    /** Whether it has failed a test that is not kept here, such as that of a pattern. */
    private boolean failedTest;

    KnownTraits(Unknown subject) {
        this.subject = subject;
    }

    @Nullable
    Value exact() {
        return exact;
    }

    void isPresent() {
        truthy = true;
    }

    void hasType(String name) {
        typeName = name;
    }

    /** Makes absence the textbook case, as for the error argument of a callback. */
    void isUsuallyAbsent() {
        usuallyAbsent = true;
    }

    /** Notes a finding that cannot be set against others. With an earlier one, the run may be impossible. */
    void entangle() {
        doubtIf(entangled || failedTest || !excluded.isEmpty());
        entangled = true;
        subject.keep();
    }

    /** Notes a failed test that cannot be set against others. Many tests can fail together, but not beside any finding. */
    void failTest() {
        doubtIf(entangled);
        failedTest = true;
        subject.keep();
    }

    private void doubtIf(boolean unchecked) {
        if (unchecked) {
            subject.realm.run.doubt(Phrase.of("unknown.doubt-tests", subject.what()));
        }
    }

    private boolean absentByTextbook() {
        return usuallyAbsent || subject.type == UnknownType.OPTIONAL_STRING;
    }

    boolean isTruthy() {
        if (exact != null) {
            return exact.isTruthy();
        }
        if (truthy == null) {
            boolean sure = subject.type == UnknownType.OBJECT || UnknownText.leastLength(subject) > 0;
            if (Boolean.TRUE.equals(nullish)) {
                return false;
            }
            truthy = sure || subject.decide(!absentByTextbook(), "unknown.truthy", "unknown.falsy", "");
            doubtIf(!truthy && entangled);
            if (!truthy && subject.type == UnknownType.STRING) {
                exact = JsString.EMPTY;
            }
        }
        return truthy;
    }

    boolean isNullish() {
        if (exact != null) {
            return exact.isNullish();
        }
        if (nullish == null) {
            boolean optional = subject.type == UnknownType.OPTIONAL_STRING;
            boolean possible =
                    (optional || subject.type == UnknownType.ANY) && !Boolean.TRUE.equals(truthy) && typeName == null;
            nullish = possible && subject.decide(absentByTextbook(), "unknown.absent", "unknown.present", "");
            if (nullish && optional) {
                exact = Undefined.VALUE;
            }
        }
        return nullish;
    }

    String typeOf() {
        if (isNullish() && exact == null) {
            exact = subject.decide(true, "unknown.equal", "unknown.unequal", "undefined")
                    ? Undefined.VALUE
                    : Null.VALUE;
        }
        if (exact != null) {
            return exact.typeOf();
        }
        return switch (subject.type) {
            case OBJECT -> "object";
            case STRING, OPTIONAL_STRING -> "string";
            case NUMBER -> "number";
            case BIGINT -> "bigint";
            case BOOLEAN -> "boolean";
            case ANY -> chosenType();
        };
    }

    private String chosenType() {
        if (typeName == null) {
            Chooser chooser = subject.realm.run.chooser;
            int option = chooser.choose(ANY_TYPE.size() - (subject.foreign ? 0 : 1));
            typeName = ANY_TYPE.get(option);
            subject.keep();
            chooser.because(option, Condition.Kind.VALUE, subject.clause("unknown.type", typeName), subject.origin);
        }
        return typeName;
    }

    /** Compares with a known value. */
    boolean isEqualTo(Value known) {
        if (known.isNullish()) {
            return isNullish() && typeOf().equals(known.typeOf());
        }
        if (!couldBe(known)) {
            return false;
        }
        String shown = known instanceof JsString ? "'" + Marks.excerpt(known.toStr()) + "'" : known.describe();
        if (subject.decide(false, "unknown.equal", "unknown.unequal", shown)) {
            doubtIf(entangled || failedTest);
            exact = known;
            return true;
        }
        excluded.add(known);
        return false;
    }

    private boolean couldBe(Value known) {
        if (Boolean.TRUE.equals(nullish)
                || excluded.contains(known)
                || (truthy != null && truthy != known.isTruthy())) {
            return false;
        }
        return switch (subject.type) {
            case STRING, OPTIONAL_STRING -> known instanceof JsString && fitsKnownParts(known.toStr());
            case ANY ->
                (subject.foreign || !(known instanceof JsObject || known instanceof JsSymbol))
                        && (typeName == null || typeName.equals(known.typeOf()));
            case OBJECT, NUMBER, BIGINT, BOOLEAN -> false;
        };
    }

    private boolean fitsKnownParts(String candidate) {
        String text = subject.toText();
        return candidate.length() >= UnknownText.leastLength(subject)
                && (!isAbsolutePath || candidate.startsWith("/") || candidate.contains("\\"))
                && (subject.fixedLength < 0 || subject.fixedLength == candidate.length())
                && candidate.startsWith(text.substring(0, text.indexOf(Marks.OPEN)))
                && candidate.endsWith(text.substring(text.lastIndexOf(Marks.CLOSE) + 1));
    }
}

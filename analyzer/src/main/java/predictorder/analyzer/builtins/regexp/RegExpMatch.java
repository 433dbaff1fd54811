package predictorder.analyzer.builtins.regexp;

import java.util.Arrays;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A successful match. The ranges hold the start and end of the whole and of each capture, or -1. */
final class RegExpMatch {
    static final JsString INDEX = JsString.of("index");
    static final JsString GROUPS = JsString.of("groups");
    private static final JsString INPUT = JsString.of("input");

    private final String input;
    private final int[] ranges;

    /** What {@code RegExp.input} reads, which a program may assign. */
    private final String legacyInput;

    RegExpMatch(String input, int[] ranges) {
        this(input, ranges, input);
    }

    private RegExpMatch(String input, int[] ranges, String legacyInput) {
        this.input = input;
        this.ranges = ranges;
        this.legacyInput = legacyInput;
    }

    RegExpMatch withLegacyInput(String text) {
        return new RegExpMatch(input, ranges, text);
    }

    int start() {
        return ranges[0];
    }

    int end() {
        return ranges[1];
    }

    private int groupCount() {
        return ranges.length / 2;
    }

    private Value group(int index) {
        int start = ranges[2 * index];
        return start < 0 ? Undefined.VALUE : JsString.of(input.substring(start, ranges[2 * index + 1]));
    }

    /** The text of the whole match and of each capture. */
    Value[] texts(Realm realm) {
        Value[] texts = new Value[groupCount()];
        for (int i = 0; i < texts.length; i++) {
            realm.run.budget.allocate(32 + ranges[2 * i + 1] - ranges[2 * i]);
            texts[i] = group(i);
        }
        return texts;
    }

    /** What {@code exec} returns. */
    JsObject toArray(Realm realm, CompiledPattern pattern) {
        realm.run.budget.allocateObject(256);
        Value[] texts = texts(realm);
        JsObject result = realm.newArray(texts);
        result.put(INDEX, JsNumber.of(ranges[0]), Property.ALL);
        result.put(INPUT, JsString.of(input), Property.ALL);
        result.put(GROUPS, byName(pattern, texts), Property.ALL);
        if (pattern.hasFlag('d')) {
            Value[] pairs = new Value[groupCount()];
            Arrays.setAll(
                    pairs,
                    i -> texts[i].isUndefined()
                            ? Undefined.VALUE
                            : realm.newArray(JsNumber.of(ranges[2 * i]), JsNumber.of(ranges[2 * i + 1])));
            result.put("indices", realm.newArray(pairs).put("groups", byName(pattern, pairs)));
        }
        return result;
    }

    /** Of groups that share a name, at most one has matched. */
    static Value byName(CompiledPattern pattern, Value[] values) {
        if (pattern.groupsByName().isEmpty()) {
            return Undefined.VALUE;
        }
        JsObject groups = new JsObject(null);
        pattern.groupsByName().forEach((name, numbers) -> {
            Value matched = Undefined.VALUE;
            for (int number : numbers) {
                matched = matched.isUndefined() ? values[number] : matched;
            }
            groups.put(name, matched);
        });
        return groups;
    }

    Value input() {
        return JsString.of(legacyInput);
    }

    Value matched() {
        return group(0);
    }

    Value textBefore() {
        return JsString.of(input.substring(0, ranges[0]));
    }

    Value textAfter() {
        return JsString.of(input.substring(end()));
    }

    Value lastCapture() {
        return captureOrEmpty(groupCount() - 1);
    }

    Value captureOrEmpty(int index) {
        return index == 0 || index >= groupCount() || group(index).isUndefined() ? JsString.EMPTY : group(index);
    }
}

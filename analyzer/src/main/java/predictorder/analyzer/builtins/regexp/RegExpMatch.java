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

    RegExpMatch(String input, int[] ranges) {
        this.input = input;
        this.ranges = ranges;
    }

    private int end() {
        return ranges[1];
    }

    private int groupCount() {
        return ranges.length / 2;
    }

    private Value group(int index) {
        int start = ranges[2 * index];
        return start < 0 ? Undefined.VALUE : JsString.of(input.substring(start, ranges[2 * index + 1]));
    }

    /** What {@code exec} returns. */
    JsObject toArray(Realm realm, CompiledPattern pattern) {
        realm.run.budget.allocateObject(256);
        Value[] texts = new Value[groupCount()];
        for (int i = 0; i < texts.length; i++) {
            realm.run.budget.allocate(32 + ranges[2 * i + 1] - ranges[2 * i]);
            texts[i] = group(i);
        }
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
    private static Value byName(CompiledPattern pattern, Value[] values) {
        JsObject groups = null;
        for (int i = 1; i < values.length; i++) {
            String name = pattern.captures.get(i - 1).name();
            if (name != null) {
                groups = groups == null ? new JsObject(null) : groups;
                groups.put(name, values[i].isUndefined() ? groups.get(name) : values[i]);
            }
        }
        return groups == null ? Undefined.VALUE : groups;
    }

    Value input() {
        return JsString.of(input);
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

package predictorder.analyzer.testing.runner;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.testing.project.TestSetup;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Inspect;

/** The rows that {@code each} was given, as an array or a tagged template, and the title that each gets. */
final class TestTable {
    private static final Pattern PLACEHOLDER = Pattern.compile("%[sdifjoOp#$%]|\\$(#|\\w+(\\.\\w+)*)");

    private final Realm realm;
    private final TestSetup setup;
    private final Runner runner;
    private final List<Value> rows = new ArrayList<>();
    private boolean spreads = true;

    TestTable(Realm realm, TestSetup setup, Value[] table) {
        this.realm = realm;
        this.setup = setup;
        this.runner = setup.runner();
        if (table.length == 0 || !(table[0] instanceof JsArray array)) {
            throw Stop.unsupported("each(" + (table.length == 0 ? "" : Marks.excerpt(table[0].describe())) + ")");
        }
        if (table.length == 1) {
            rows.addAll(Iteration.toList(realm, array));
        } else {
            List<String> headings =
                    List.of(array.get("0").toText().replaceAll("\\s", "").split("\\|"));
            for (int first = 1; first + headings.size() <= table.length; first += headings.size()) {
                JsObject row = realm.newObject();
                for (int i = 0; i < headings.size(); i++) {
                    row.put(headings.get(i), table[first + i]);
                }
                rows.add(row);
            }
        }
        for (Value row : rows) {
            spreads &= row instanceof JsArray;
        }
    }

    int size() {
        return rows.size();
    }

    Value row(int index) {
        return rows.get(index);
    }

    List<Value> arguments(int index) {
        return spreads ? Iteration.toList(realm, row(index)) : List.of(row(index));
    }

    String title(String template, int index) {
        Deque<Value> unused = new ArrayDeque<>(arguments(index));
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(found -> Matcher.quoteReplacement(fill(found.group(), index, unused)));
    }

    private String fill(String placeholder, int index, Deque<Value> unused) {
        return switch (placeholder) {
            case "%%" -> "%";
            case "%#", "$#" -> Integer.toString(index);
            case "%$" -> Integer.toString(index + 1);
            default -> {
                if (placeholder.startsWith("$")) {
                    yield field(placeholder, row(index));
                } else if (unused.isEmpty()) {
                    yield placeholder;
                }
                Value value = unused.remove();
                yield placeholder.equals("%p") ? pretty(value) : Inspect.format(realm, JsString.of(placeholder), value);
            }
        };
    }

    private String field(String placeholder, Value row) {
        List<String> path = List.of(placeholder.substring(1).split("\\."));
        if (!(row instanceof JsObject object)
                || (runner == Runner.JEST && (spreads || !object.has(JsString.of(path.get(0)))))) {
            return placeholder;
        }
        Value value = row;
        for (String name : path) {
            value = value.isNullish() ? value : realm.get(value, name);
        }
        boolean isQuoted = runner == Runner.VITEST && setup.isBefore(5);
        return value instanceof JsString && !isQuoted ? value.toText() : pretty(value);
    }

    /** Jest writes values much as JSON does, and Vitest as Node does. */
    private String pretty(Value value) {
        if (runner == Runner.VITEST
                || !(value instanceof JsString || value instanceof JsObject)
                || value.isCallable()) {
            return Inspect.value(realm, value);
        }
        if (!(value instanceof JsObject object)) {
            return '"' + value.toText() + '"';
        }
        StringJoiner parts =
                object instanceof JsArray ? new StringJoiner(", ", "[", "]") : new StringJoiner(", ", "{", "}");
        for (Key key : object.ownKeys()) {
            Value part = object.get(key, object);
            String shown = part instanceof JsArray ? "[Array]" : part instanceof JsObject ? "[Object]" : pretty(part);
            if (!(object instanceof JsArray)) {
                parts.add('"' + key.describe() + "\": " + shown);
            } else if (!Names.LENGTH.equals(key)) {
                parts.add(shown);
            }
        }
        return parts.toString();
    }
}

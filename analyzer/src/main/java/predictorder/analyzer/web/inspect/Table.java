package predictorder.analyzer.web.inspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.collection.CollectionIterator;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** The box that {@code console.table} draws. */
final class Table {
    private static final String VALUES = "Values";

    private final Realm realm;
    private final List<Column> columns = new ArrayList<>();
    private int rows;

    private record Column(String heading, Map<Integer, String> cells) {}

    Table(Realm realm) {
        this.realm = realm;
    }

    String draw(JsObject data, Value wanted) {
        if (data instanceof CollectionIterator iterator) {
            boolean ofMap = Entries.isMap(iterator.collection);
            readEntries(iterator.remaining(), ofMap ? iterator.yields : BuiltinIterator.Yields.KEYS);
        } else if (data instanceof JsCollection collection && !Entries.isWeak(collection)) {
            readEntries(
                    collection.entries(),
                    Entries.isMap(collection) ? BuiltinIterator.Yields.ENTRIES : BuiltinIterator.Yields.KEYS);
        } else {
            readRecords(
                    data,
                    wanted.isUndefined()
                            ? null
                            : Iteration.toList(realm, wanted).stream()
                                    .map(Value::toKey)
                                    .toList());
        }
        int[] widths = columns.stream().mapToInt(Table::widthOf).toArray();
        realm.run.budget.allocate(
                (rows + 4L) * (IntStream.of(widths).asLongStream().sum() + 3L * widths.length));
        StringJoiner box = new StringJoiner("\n");
        box.add(rule(widths, "┌", "┬", "┐")).add(row(widths, -1)).add(rule(widths, "├", "┼", "┤"));
        for (int i = 0; i < rows; i++) {
            box.add(row(widths, i));
        }
        return box.add(rule(widths, "└", "┴", "┘")).toString();
    }

    private void readEntries(List<JsCollection.Entry> entries, BuiltinIterator.Yields yields) {
        Column index = add("(iteration index)");
        Column keys = yields == BuiltinIterator.Yields.ENTRIES ? add("Key") : null;
        Column values = add(VALUES);
        for (JsCollection.Entry entry : entries) {
            index.cells.put(rows, Integer.toString(rows));
            if (keys != null) {
                keys.cells.put(rows, cell(entry.key()));
            }
            values.cells.put(rows++, cell(yields == BuiltinIterator.Yields.KEYS ? entry.key() : entry.value()));
        }
    }

    /** The columns stand in the order of an object's keys, so those with whole numbers as names come first. */
    private void readRecords(JsObject data, @Nullable List<Key> wanted) {
        Column index = add("(index)");
        Column primitives = new Column(VALUES, new HashMap<>());
        Map<Key, Column> byKey = new HashMap<>();
        JsObject order = realm.newObject();
        for (Key rowKey : data.enumerableKeys()) {
            Value item = data.get(rowKey);
            index.cells.put(rows, rowKey.toStr());
            if (wanted == null && !(item instanceof JsObject)) {
                primitives.cells.put(rows, cell(item));
            }
            JsObject record = item instanceof JsObject object ? object : realm.newObject();
            for (Key key : wanted != null ? wanted : record.enumerableKeys()) {
                order.put(key.toStr(), key);
                Column column = byKey.computeIfAbsent(key, unused -> new Column(key.toStr(), new HashMap<>()));
                column.cells.put(rows, record.hasOwn(key) ? cell(record.get(key)) : "");
            }
            rows++;
        }
        order.ownKeys().forEach(key -> columns.add(Objects.requireNonNull(byKey.get(key))));
        if (!primitives.cells.isEmpty()) {
            columns.add(primitives);
        }
    }

    private Column add(String heading) {
        Column column = new Column(heading, new HashMap<>());
        columns.add(column);
        return column;
    }

    private String cell(Value value) {
        InspectOptions options = new InspectOptions(realm);
        boolean large = value instanceof JsObject object
                && !object.isArray()
                && !(object instanceof JsTypedArray)
                && object.enumerableKeys().size() > 2;
        options.depth = large ? -1 : 0;
        options.maxArrayLength = 3;
        options.breakLength = Double.POSITIVE_INFINITY;
        return new Inspector(realm, options).inspect(value);
    }

    private static int widthOf(Column column) {
        return column.cells.values().stream().mapToInt(TextWidth::of).reduce(TextWidth.of(column.heading), Math::max);
    }

    private static String rule(int[] widths, String left, String between, String right) {
        return IntStream.of(widths)
                .mapToObj(width -> "─".repeat(width + 2))
                .collect(Collectors.joining(between, left, right));
    }

    /** Row -1 has the headings. */
    private String row(int[] widths, int row) {
        StringJoiner line = new StringJoiner(" │ ", "│ ", " │");
        for (int i = 0; i < widths.length; i++) {
            String text =
                    row < 0 ? columns.get(i).heading : columns.get(i).cells.getOrDefault(row, "");
            int spare = widths[i] - TextWidth.of(text);
            int before = realm.has(InspectChange.LEFT_ALIGNED_TABLE) ? 0 : spare / 2;
            line.add(" ".repeat(before) + text + " ".repeat(spare - before));
        }
        return line.toString();
    }
}

package predictorder.analyzer.node.http;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The header fields that the program has set on a message that it sends. */
final class HeaderList {
    private final Io io;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    private record Field(String name, Value value) {}

    HeaderList(Io io) {
        this.io = io;
    }

    private String key(Value name) {
        return NodeErrors.requireString(io.realm, "name", name).toLowerCase(Locale.ROOT);
    }

    boolean isEmpty() {
        return fields.isEmpty();
    }

    Value get(Value name) {
        Field field = fields.get(key(name));
        return field == null ? Undefined.VALUE : field.value;
    }

    boolean has(Value name) {
        return !get(name).isUndefined();
    }

    void set(Value name, Value value) {
        String text = name.toText();
        if (name instanceof JsString && !text.matches("[\\w!#$%&'*+.^`|~-]+")) {
            throw new Thrown(IoError.INVALID_HEADER_NAME.create(io, text));
        }
        if (value.isUndefined()) {
            throw new Thrown(IoError.INVALID_HEADER.create(io, text));
        }
        if (value instanceof JsString && value.toStr().chars().anyMatch(c -> (c < ' ' && c != '\t') || c > 0xFF)) {
            throw new Thrown(IoError.INVALID_HEADER_CONTENT.create(io, text));
        }
        io.realm.run.budget.allocateObject(64);
        fields.put(key(name), new Field(text, value));
    }

    void append(Value name, Value value) {
        Value earlier = get(name);
        set(name, earlier.isUndefined() ? value : io.realm.newArray().invoke("concat", earlier, value));
    }

    /** From an object, a flat list of names and values, or a list of pairs. */
    void setAll(Value given) {
        ArgumentChecks.refuseUnknown(given);
        if (given instanceof JsArray) {
            List<Value> flat = Iteration.toList(io.realm, given);
            boolean paired = !flat.isEmpty() && flat.get(0) instanceof JsArray;
            for (int i = 0; i < flat.size(); i += paired ? 1 : 2) {
                List<Value> pair = paired ? Iteration.toList(io.realm, flat.get(i)) : flat.subList(i, flat.size());
                append(pair.get(0), pair.size() > 1 ? pair.get(1) : Undefined.VALUE);
            }
        } else if (given instanceof JsObject object) {
            object.enumerableKeys().forEach(name -> set(name, object.get(name)));
        }
    }

    void remove(Value name) {
        fields.remove(key(name));
    }

    JsObject toObject() {
        JsObject all = new JsObject(null);
        fields.forEach((key, field) -> all.put(key, field.value));
        return all;
    }

    void copyTo(Head head) {
        for (Field field : fields.values()) {
            for (Value value :
                    field.value instanceof JsArray ? Iteration.toList(io.realm, field.value) : List.of(field.value)) {
                head.add(field.name, value.toText());
            }
        }
    }
}

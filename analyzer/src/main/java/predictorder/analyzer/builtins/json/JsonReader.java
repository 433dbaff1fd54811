package predictorder.analyzer.builtins.json;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.LibraryChange;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** Reads JSON text. A library's parser would not do, because programs print V8's messages and positions. */
public final class JsonReader {
    private static final int END = -1;

    /** How many characters a message quotes on each side of a mistake. */
    private static final int CONTEXT = 10;

    /** A value as it was read, with its text if it is a primitive, and else with the records of its members. */
    record ParseRecord(Value value, @Nullable String text, Map<Key, ParseRecord> members) {}

    private final Realm realm;
    private final String text;
    private final boolean keepsRecords;
    private @Nullable ParseRecord latest;
    private int position;

    /** What the marks that are still to be read stand for, if that is known. */
    private Deque<Value> marked = new ArrayDeque<>();

    JsonReader(Realm realm, String text, boolean keepsRecords) {
        this.realm = realm;
        this.text = text;
        this.keepsRecords = keepsRecords;
    }

    /** Throws the SyntaxError of {@code JSON.parse}. */
    public static Value parse(Realm realm, String text) {
        return new JsonReader(realm, text, false).readAll();
    }

    /** Reads text with unknown parts, and gives back the numbers and ids that went into it. */
    static Value parse(Realm realm, Unknown text) {
        JsonReader reader = new JsonReader(realm, text.toText(), false);
        reader.marked = UnknownText.markedValues(text);
        return reader.readAll();
    }

    Value readAll() {
        realm.run.budget.allocate(4L * text.length());
        Value value = value();
        if (peekToken() != END) {
            throw mistake("Unexpected non-whitespace character after JSON");
        }
        return value;
    }

    /** The record of the value that was read last, if records are kept. */
    @Nullable
    ParseRecord lastRecord() {
        return latest;
    }

    private int peek() {
        return position < text.length() ? text.charAt(position) : END;
    }

    private int peekToken() {
        while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t') {
            position++;
        }
        return peek();
    }

    private boolean skip(char expected) {
        boolean found = peek() == expected;
        position += found ? 1 : 0;
        return found;
    }

    private boolean skipToken(char expected) {
        return peekToken() == expected && skip(expected);
    }

    private void expect(char expected, String complaint) {
        if (!skipToken(expected)) {
            throw mistake(complaint + " in JSON");
        }
    }

    private Value value() {
        int first = peekToken();
        int start = position;
        Map<Key, ParseRecord> members = keepsRecords ? new HashMap<>() : null;
        Value value = switch (first) {
            case '{' -> object(members);
            case '[' -> array(members);
            case '"' -> UnknownText.restore(realm, string(), marked);
            case Marks.OPEN -> unknown();
            case 't' -> word(JsBoolean.TRUE);
            case 'f' -> word(JsBoolean.FALSE);
            case 'n' -> word(Null.VALUE);
            default -> number();
        };
        if (members != null) {
            latest =
                    new ParseRecord(value, value instanceof JsObject ? null : text.substring(start, position), members);
        }
        return value;
    }

    private Value object(@Nullable Map<Key, ParseRecord> members) {
        position++;
        JsObject object = realm.newObject();
        if (skipToken('}')) {
            return object;
        }
        String complaint = "Expected property name or '}' in JSON";
        do {
            if (peekToken() != '"') {
                throw mistake(complaint);
            }
            complaint = "Expected double-quoted property name in JSON";
            String name = string();
            if (Marks.hasUnknown(name)) {
                throw unexpected();
            }
            expect(':', "Expected ':' after property name");
            object.put(name, value());
            if (members != null && latest != null) {
                members.put(JsString.of(name), latest);
            }
        } while (skipToken(','));
        expect('}', "Expected ',' or '}' after property value");
        return object;
    }

    private Value array(@Nullable Map<Key, ParseRecord> members) {
        position++;
        JsArray array = realm.newArray();
        if (skipToken(']')) {
            return array;
        }
        do {
            array.add(value());
            if (members != null && latest != null) {
                members.put(JsString.ofIndex(array.length() - 1), latest);
            }
        } while (skipToken(','));
        expect(']', "Expected ',' or ']' after array element");
        return array;
    }

    /** Stands for the value that JSON.stringify wrote as an unknown part. */
    private Value unknown() {
        int end = text.indexOf(Marks.CLOSE, position);
        if (end < 0) {
            throw unexpected();
        }
        String what = text.substring(position + 1, end);
        position = end + 1;
        if (marked.pollFirst() instanceof Unknown part) {
            return part.type() == UnknownType.NUMBER
                    ? UnknownText.of(realm, part).toNumeric()
                    : Unknown.derive(realm, JsonReader.class, () -> Unknown.of(realm, UnknownType.ANY, what), part);
        }
        return Unknown.of(realm, UnknownType.ANY, what);
    }

    private Value word(Value value) {
        String spelling = value.toStr();
        for (int i = 0; i < spelling.length(); i++) {
            if (!skip(spelling.charAt(i))) {
                throw unexpected();
            }
        }
        return value;
    }

    private boolean isAtDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    private Value number() {
        int start = position;
        if (!skip('-') && !isAtDigit()) {
            throw unexpected();
        }
        if (!skip('0')) {
            digits("No number after minus sign");
        } else if (isAtDigit()) {
            throw unexpected();
        }
        if (skip('.')) {
            digits("Unterminated fractional number");
        }
        if (skip('e') || skip('E')) {
            position += peek() == '+' || peek() == '-' ? 1 : 0;
            digits("Exponent part is missing a number");
        }
        return JsNumber.of(Double.parseDouble(text.substring(start, position)));
    }

    private void digits(String complaint) {
        if (!isAtDigit()) {
            throw mistake(complaint + " in JSON");
        }
        while (isAtDigit()) {
            position++;
        }
    }

    private String string() {
        position++;
        StringBuilder string = new StringBuilder();
        while (!skip('"')) {
            if (peek() < ' ') {
                throw mistake((peek() == END ? "Unterminated string" : "Bad control character in string literal")
                        + " in JSON");
            }
            string.append(skip('\\') ? escape() : text.charAt(position++));
        }
        return string.toString();
    }

    private char escape() {
        if (skip('u')) {
            for (int digit = 0; digit < 4; digit++, position++) {
                if (!HexFormat.isHexDigit(peek())) {
                    throw mistake("Bad Unicode escape in JSON");
                }
            }
            return (char) HexFormat.fromHexDigits(text, position - 4, position);
        }
        int kind = JsonWriter.ESCAPE_LETTERS.indexOf(peek());
        if (kind < 0 && peek() != '/') {
            throw peek() == END ? unexpected() : mistake("Bad escaped character in JSON");
        }
        position++;
        return kind < 0 ? '/' : JsonWriter.ESCAPED.charAt(kind);
    }

    private Thrown mistake(String what) {
        return realm.has(LibraryChange.JSON_SYNTAX_DETAILS) ? located(what) : unexpected();
    }

    private Thrown unexpected() {
        if (peek() == END) {
            return Thrown.syntaxError("Unexpected end of JSON input");
        }
        boolean detailed = realm.has(LibraryChange.JSON_SYNTAX_DETAILS);
        if (isAtDigit() || peek() == '-' || peek() == '"') {
            return located("Unexpected " + (peek() == '"' ? "string" : "number") + " in JSON");
        }
        if (!detailed) {
            return located("Unexpected token " + (char) peek() + " in JSON");
        }
        boolean stringified =
                List.of("undefined", "NaN", "Infinity", "[object Object]").contains(text);
        return Thrown.syntaxError(
                (stringified ? "" : "Unexpected token '" + (char) peek() + "', ") + quotation() + " is not valid JSON");
    }

    private String quotation() {
        if (text.length() <= 2 * CONTEXT) {
            return '"' + text + '"';
        }
        boolean atStart = position < CONTEXT;
        boolean atEnd = position >= text.length() - CONTEXT;
        String quoted = text.substring(atStart ? 0 : position - CONTEXT, atEnd ? text.length() : position + CONTEXT);
        return (atStart ? "\"" : "...\"") + quoted + (atEnd ? "\"" : "\"...");
    }

    private Thrown located(String what) {
        String before = text.substring(0, position);
        long line = 1 + before.chars().filter(unit -> unit == '\n').count();
        String place = " (line " + line + " column " + (position - before.lastIndexOf('\n')) + ")";
        return Thrown.syntaxError(
                what + " at position " + position + (realm.has(LibraryChange.JSON_ERROR_SHOWS_LINE) ? place : ""));
    }
}

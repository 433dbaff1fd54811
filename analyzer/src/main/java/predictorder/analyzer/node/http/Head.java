package predictorder.analyzer.node.http;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;

/**
 * The first line and the header fields of a message.
 *
 * @param start method, target and version; or version, status and reason
 * @param fields names and values in turn
 */
record Head(List<String> start, List<String> fields) {
    static final String CURRENT_DATE = Marks.unknown("current date");

    /** As in "Sun, 06 Nov 1994 08:49:37 GMT". */
    private static final int DATE_LENGTH = 29;

    /** A field's value as the program sees it. */
    static Value valueOf(Realm realm, String field) {
        return field.equals(CURRENT_DATE) ? Unknown.printable(realm, "current date", DATE_LENGTH) : realm.text(field);
    }

    static Head parse(String text) {
        List<String> lines = List.of(text.split("\r\n", -1));
        List<String> fields = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            int colon = line.indexOf(':');
            fields.add(line.substring(0, Math.max(0, colon)));
            fields.add(line.substring(colon + 1).strip());
        }
        String first = lines.get(0);
        int firstSpace = first.indexOf(' ');
        int secondSpace = first.startsWith("HTTP/") ? first.indexOf(' ', firstSpace + 1) : first.lastIndexOf(" HTTP/");
        if (firstSpace < 0
                || secondSpace <= firstSpace
                || fields.stream().limit(1).anyMatch(String::isEmpty)) {
            throw Stop.unsupported(Phrase.of("io.not-http", Marks.excerpt(first)));
        }
        return new Head(
                List.of(
                        first.substring(0, firstSpace),
                        first.substring(firstSpace + 1, secondSpace),
                        first.substring(secondSpace + 1)),
                fields);
    }

    Bytes toBytes() {
        StringBuilder text = new StringBuilder(String.join(" ", start));
        for (int i = 0; i < fields.size(); i += 2) {
            text.append("\r\n").append(fields.get(i)).append(": ").append(fields.get(i + 1));
        }
        return new Bytes(text + "\r\n\r\n");
    }

    boolean isResponse() {
        return start.get(0).startsWith("HTTP/");
    }

    String version() {
        return start.get(isResponse() ? 0 : 2).substring("HTTP/".length());
    }

    int status() {
        return (int) JsString.of(start.get(1)).toNumber();
    }

    /** The first value, or null. */
    @Nullable
    String field(String name) {
        for (int i = 0; i < fields.size(); i += 2) {
            if (fields.get(i).equalsIgnoreCase(name)) {
                return fields.get(i + 1);
            }
        }
        return null;
    }

    boolean says(String name, String word) {
        String value = field(name);
        return value != null && value.toLowerCase(Locale.ROOT).contains(word);
    }

    void add(String name, String value) {
        fields.add(name);
        fields.add(value);
    }

    void addUnlessPresent(String name, String value) {
        if (field(name) == null) {
            add(name, value);
        }
    }

    boolean keepsAlive() {
        return version().equals("1.1") ? !says("connection", "close") : says("connection", "keep-alive");
    }

    static boolean allowsBody(int status) {
        return status >= 200 && status != 204 && status != 304;
    }
}

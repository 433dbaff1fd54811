package predictorder.analyzer.node.util;

import java.util.List;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/util.html#utilstyletextformat-text-options */
final class TextStyles {
    private static final List<String> COLORS =
            List.of("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white");

    /** The parameters of the escape sequences that start and end a style. */
    private record Codes(int open, int close) {}

    private TextStyles() {}

    static Value apply(Call call) {
        Realm realm = call.realm();
        String text = NodeErrors.requireString(realm, "text", call.argument(1));
        Value format = call.argument(0);
        List<Value> names = format instanceof JsArray ? Iteration.toList(realm, format) : List.of(format);
        Value validates = NodeErrors.option(call.argument(2), "validateStream");
        // Standard output is a pipe, which gets no colors.
        boolean colored = !validates.isUndefined() && !validates.isTruthy();
        if (colored && text.contains("\u001b")) {
            // Majors differ in how they reopen a style after a nested one.
            throw Stop.unsupported("util.styleText");
        }
        StringBuilder start = new StringBuilder();
        StringBuilder end = new StringBuilder();
        for (Value name : names) {
            Codes codes = codesOf(realm, name);
            start.append("\u001b[").append(codes.open).append('m');
            end.insert(0, "\u001b[" + codes.close + "m");
        }
        return realm.text(colored ? start + text + end : text);
    }

    private static Codes codesOf(Realm realm, Value format) {
        String name = Arguments.known(format).toStr();
        return switch (name) {
            case "reset" -> new Codes(0, 0);
            case "bold" -> new Codes(1, 22);
            case "dim", "faint" -> new Codes(2, 22);
            case "italic" -> new Codes(3, 23);
            case "underline" -> new Codes(4, 24);
            case "blink" -> new Codes(5, 25);
            case "inverse", "swapColors", "swapcolors" -> new Codes(7, 27);
            case "hidden", "conceal" -> new Codes(8, 28);
            case "strikethrough", "strikeThrough", "crossedout", "crossedOut" -> new Codes(9, 29);
            case "doubleunderline", "doubleUnderline" -> new Codes(21, 24);
            case "framed" -> new Codes(51, 54);
            case "overlined" -> new Codes(53, 55);
            case "gray", "grey" -> new Codes(90, 39);
            case "bgGray", "bgGrey" -> new Codes(100, 49);
            default -> colorOf(realm, name);
        };
    }

    private static Codes colorOf(Realm realm, String name) {
        for (int i = 0; i < COLORS.size(); i++) {
            String color = COLORS.get(i);
            String background = "bg" + Character.toUpperCase(color.charAt(0)) + color.substring(1);
            int variant = List.of(color, background, color + "Bright", background + "Bright")
                    .indexOf(name);
            if (variant >= 0) {
                return new Codes(30 + i + variant % 2 * 10 + variant / 2 * 60, 39 + variant % 2 * 10);
            }
        }
        if (name.equals("none") || name.startsWith("#")) {
            throw Stop.unsupported("util.styleText('" + Marks.excerpt(name) + "')");
        }
        throw NodeErrors.invalidArgValue(
                realm, "format", "must be one of: " + Marks.unknown("styles"), realm.text(name));
    }
}

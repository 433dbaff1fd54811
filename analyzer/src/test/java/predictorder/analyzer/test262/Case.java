package predictorder.analyzer.test262;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One file of test262 and what its front matter says: https://github.com/tc39/test262/blob/main/INTERPRETING.md */
record Case(Path file, String text, List<String> flags, List<String> includes, String errorPhase, String errorType) {
    static Case read(Path file) {
        String text = textOf(file);
        String front = text.substring(text.indexOf("/*---"), text.indexOf("---*/"));
        String negative = find("^negative:((?:\\s+(?:phase|type):.*)+)", front);
        return new Case(
                file,
                text,
                list("flags", front),
                list("includes", front),
                find("phase: *(\\w+)", negative),
                find("type: *(\\w+)", negative));
    }

    static String textOf(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> list(String name, String front) {
        String items = find("^" + name + ":\\s*(\\[[^\\]]*\\]|(?:\\s*- .*)+)", front);
        return Pattern.compile("\\w[\\w./-]*")
                .matcher(items)
                .results()
                .map(found -> found.group())
                .toList();
    }

    private static String find(String regex, String text) {
        Matcher matcher = Pattern.compile(regex, Pattern.MULTILINE).matcher(text);
        return matcher.find() ? matcher.group(1) : "";
    }

    boolean is(String flag) {
        return flags.contains(flag);
    }

    /** The texts to run: most tests run once as they are and once in strict mode. */
    List<String> variants() {
        String strict = "\"use strict\";" + text;
        if (is("module") || is("raw") || is("noStrict")) {
            return List.of(text);
        }
        return is("onlyStrict") ? List.of(strict) : List.of(text, strict);
    }

    List<String> harness() {
        if (is("raw")) {
            return List.of();
        }
        List<String> names = new ArrayList<>(List.of("assert.js", "sta.js"));
        if (is("async")) {
            names.add("doneprintHandle.js");
        }
        names.addAll(includes);
        return names;
    }
}

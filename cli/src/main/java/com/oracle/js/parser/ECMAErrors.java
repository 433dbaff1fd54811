package com.oracle.js.parser;

import java.util.Objects;
import org.jspecify.annotations.NullMarked;
import predictorder.analyzer.report.Resources;

/**
 * Takes the place of the parser's class of this name, whose {@code ResourceBundle} and {@code MessageFormat} cost a cold
 * JVM 20 ms. A valid program needs it too: a module in a {@code .js} file first fails to parse as CommonJS.
 */
@NullMarked
public final class ECMAErrors {
    private static final String MESSAGES = "/com/oracle/js/parser/resources/Messages.properties";

    private ECMAErrors() {}

    /** Like {@code MessageFormat}, it fills in {@code {0}}, drops a lone quote and halves a pair. */
    public static String getMessage(String key, String... arguments) {
        String pattern = Objects.requireNonNull(Resources.property(MESSAGES, key), key);
        StringBuilder message = new StringBuilder();
        for (int at = 0; at < pattern.length(); at++) {
            char next = pattern.charAt(at);
            int index = next == '{' && pattern.startsWith("}", at + 2) ? pattern.charAt(at + 1) - '0' : -1;
            if (index >= 0 && index < arguments.length) {
                message.append(arguments[index]);
                at += 2;
            } else if (next != '\'') {
                message.append(next);
            } else if (pattern.startsWith("'", at + 1)) {
                message.append(pattern.charAt(++at));
            }
        }
        return message.toString();
    }
}
